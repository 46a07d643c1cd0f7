// string.h and strings.h. Each reads one byte at a time, and none past the last that it needs.

typedef unsigned char byte;

INLINE int lower_case(int c) { return (unsigned)c - 'A' < 26 ? c + 32 : c; }

INLINE size_t length(const char *s) {
  size_t n = 0;
  while (s[n])
    n++;
  return n;
}

INLINE size_t length_within(const char *s, size_t limit) {
  size_t n = 0;
  while (n < limit && s[n])
    n++;
  return n;
}

INLINE int compare_bytes(const byte *a, const byte *b, size_t n) {
  for (size_t i = 0; i < n; i++)
    if (a[i] != b[i])
      return a[i] - b[i];
  return 0;
}

INLINE int compare_text(const char *a, const char *b, bool limited, size_t limit, bool fold) {
  for (size_t i = 0; !limited || i < limit; i++) {
    int x = (byte)a[i], y = (byte)b[i], difference = fold ? lower_case(x) - lower_case(y) : x - y;
    if (difference || !x)
      return difference;
  }
  return 0;
}

// Returns the place of the final 0.
INLINE char *copy_text(char *to, const char *from) {
  size_t i = 0;
  while ((to[i] = from[i]))
    i++;
  return to + i;
}

INLINE char *copy_padded(char *to, const char *from, size_t n) {
  char c = 1;
  for (size_t i = 0; i < n; i++)
    to[i] = c = c ? from[i] : 0;
  return to;
}

INLINE char *append(char *to, const char *from, size_t limit) {
  char *end = to + length(to);
  for (size_t i = 0; (end[i] = i < limit ? from[i] : 0); i++)
    ;
  return to;
}

INLINE char *duplicate(const char *s, size_t n) {
  char *copy = malloc(n + 1);
  if (copy) {
    __builtin_memcpy(copy, s, n);
    copy[n] = 0;
  }
  return copy;
}

INLINE char *find(const char *s, char c) {
  for (;; s++) {
    if (*s == c)
      return (char *)s;
    if (!*s)
      return NULL;
  }
}

INLINE char *find_last(const char *s, char c) {
  const char *found = NULL;
  do
    found = *s == c ? s : found;
  while (*s++);
  return (char *)found;
}

// Counts the leading bytes of s that are in the set, or that are not.
INLINE size_t span(const char *s, const char *set, bool inside) {
  size_t n = 0;
  while (s[n] && (find(set, s[n]) != NULL) == inside)
    n++;
  return n;
}

INLINE char *next_token(char *s, const char *separators, char **rest) {
  s = s ? s : *rest;
  s += span(s, separators, true);
  char *end = s + span(s, separators, false);
  *rest = end + (*end != 0);
  if (*end)
    *end = 0;
  return end == s ? NULL : s;
}

void *memcpy(void *to, const void *from, size_t n) { return __builtin_memcpy(to, from, n); }
void *mempcpy(void *to, const void *from, size_t n) { return (char *)__builtin_memcpy(to, from, n) + n; }
void *memmove(void *to, const void *from, size_t n) { return __builtin_memmove(to, from, n); }
void *memset(void *to, int c, size_t n) { return __builtin_memset(to, c, n); }
void bcopy(const void *from, void *to, size_t n) { __builtin_memmove(to, from, n); }
void bzero(void *to, size_t n) { __builtin_memset(to, 0, n); }
int memcmp(const void *a, const void *b, size_t n) { return compare_bytes(a, b, n); }
int bcmp(const void *a, const void *b, size_t n) { return compare_bytes(a, b, n); }

void *memchr(const void *s, int c, size_t n) {
  for (size_t i = 0; i < n; i++)
    if (((const byte *)s)[i] == (byte)c)
      return (byte *)s + i;
  return NULL;
}

size_t strlen(const char *s) { return length(s); }
size_t strnlen(const char *s, size_t limit) { return length_within(s, limit); }
int strcmp(const char *a, const char *b) { return compare_text(a, b, false, 0, false); }
int strcoll(const char *a, const char *b) { return compare_text(a, b, false, 0, false); }
int strncmp(const char *a, const char *b, size_t n) { return compare_text(a, b, true, n, false); }
int strcasecmp(const char *a, const char *b) { return compare_text(a, b, false, 0, true); }
int strncasecmp(const char *a, const char *b, size_t n) { return compare_text(a, b, true, n, true); }
char *strcpy(char *to, const char *from) { return copy_text(to, from), to; }
char *stpcpy(char *to, const char *from) { return copy_text(to, from); }
char *strncpy(char *to, const char *from, size_t n) { return copy_padded(to, from, n); }
char *strcat(char *to, const char *from) { return copy_text(to + length(to), from), to; }
char *strncat(char *to, const char *from, size_t n) { return append(to, from, n); }
char *strdup(const char *s) { return duplicate(s, length(s)); }
char *strndup(const char *s, size_t limit) { return duplicate(s, length_within(s, limit)); }
char *strchr(const char *s, int c) { return find(s, c); }
char *index(const char *s, int c) { return find(s, c); }
char *strrchr(const char *s, int c) { return find_last(s, c); }
char *rindex(const char *s, int c) { return find_last(s, c); }
size_t strspn(const char *s, const char *set) { return span(s, set, true); }
size_t strcspn(const char *s, const char *set) { return span(s, set, false); }
char *strtok_r(char *s, const char *separators, char **rest) { return next_token(s, separators, rest); }
int ffs(int x) { return x ? __builtin_ctz(x) + 1 : 0; }

char *strtok(char *s, const char *separators) {
  static char *rest;
  return next_token(s, separators, &rest);
}

char *strpbrk(const char *s, const char *set) {
  s += span(s, set, false);
  return *s ? (char *)s : NULL;
}

char *strsep(char **rest, const char *separators) {
  char *s = *rest;
  if (s) {
    char *end = s + span(s, separators, false);
    *rest = *end ? end + 1 : NULL;
    *end = 0;
  }
  return s;
}

char *strstr(const char *s, const char *part) {
  for (;; s++) {
    size_t n = 0;
    while (part[n] && s[n] == part[n])
      n++;
    if (!part[n])
      return (char *)s;
    if (!s[n])
      return NULL;
  }
}

// What _FORTIFY_SOURCE calls. The host checks every access anyway, so the object's size goes unused.
void *__memcpy_chk(void *to, const void *from, size_t n, size_t room) { return __builtin_memcpy(to, from, n); }
void *__memmove_chk(void *to, const void *from, size_t n, size_t room) { return __builtin_memmove(to, from, n); }
void *__memset_chk(void *to, int c, size_t n, size_t room) { return __builtin_memset(to, c, n); }
char *__strcpy_chk(char *to, const char *from, size_t room) { return copy_text(to, from), to; }
char *__stpcpy_chk(char *to, const char *from, size_t room) { return copy_text(to, from); }
char *__strncpy_chk(char *to, const char *from, size_t n, size_t room) { return copy_padded(to, from, n); }
char *__strcat_chk(char *to, const char *from, size_t room) { return copy_text(to + length(to), from), to; }
char *__strncat_chk(char *to, const char *from, size_t n, size_t room) { return append(to, from, n); }
