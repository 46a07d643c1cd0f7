// ctype.h in the C locale. A test gives the same bit as glibc's table does.

#define IN(c, first, last) ((unsigned)(c) - (first) <= (last) - (first))
#define UPPER(c) (IN(c, 'A', 'Z') << 8)
#define LOWER(c) (IN(c, 'a', 'z') << 9)
#define ALPHA(c) (IN((c) | 32, 'a', 'z') << 10)
#define DIGIT(c) (IN(c, '0', '9') << 11)
#define XDIGIT(c) ((IN(c, '0', '9') | IN((c) | 32, 'a', 'f')) << 12)
#define SPACE(c) ((IN(c, '\t', '\r') | ((c) == ' ')) << 13)
#define PRINT(c) (IN(c, ' ', '~') << 14)
#define GRAPH(c) (IN(c, '!', '~') << 15)
#define BLANK(c) (((c) == ' ') | ((c) == '\t'))
#define CNTRL(c) ((IN(c, 0, 31) | ((c) == 127)) << 1)
#define PUNCT(c) ((IN(c, '!', '~') & (ALNUM(c) == 0)) << 2)
#define ALNUM(c) ((IN(c, '0', '9') | IN((c) | 32, 'a', 'z')) << 3)

#define CLASSES_OF(c) \
  (UPPER(c) | LOWER(c) | ALPHA(c) | DIGIT(c) | XDIGIT(c) | SPACE(c) | PRINT(c) | GRAPH(c) | BLANK(c) | CNTRL(c) | PUNCT(c) | ALNUM(c))
#define TO_LOWER(c) (IN(c, -128, -2) ? (c) + 256 : (c) + 32 * IN(c, 'A', 'Z'))
#define TO_UPPER(c) (IN(c, -128, -2) ? (c) + 256 : (c) - 32 * IN(c, 'a', 'z'))

int isupper(int c) { return UPPER(c); }
int islower(int c) { return LOWER(c); }
int isalpha(int c) { return ALPHA(c); }
int isdigit(int c) { return DIGIT(c); }
int isxdigit(int c) { return XDIGIT(c); }
int isspace(int c) { return SPACE(c); }
int isprint(int c) { return PRINT(c); }
int isgraph(int c) { return GRAPH(c); }
int isblank(int c) { return BLANK(c); }
int iscntrl(int c) { return CNTRL(c); }
int ispunct(int c) { return PUNCT(c); }
int isalnum(int c) { return ALNUM(c); }
int isascii(int c) { return IN(c, 0, 127); }
int toascii(int c) { return c & 127; }
int tolower(int c) { return TO_LOWER(c); }
int toupper(int c) { return TO_UPPER(c); }

// The tables that glibc's macros index, from -128 to 255.
#define EACH_4(f, c) f(c), f(c + 1), f(c + 2), f(c + 3)
#define EACH_16(f, c) EACH_4(f, c), EACH_4(f, c + 4), EACH_4(f, c + 8), EACH_4(f, c + 12)
#define EACH_64(f, c) EACH_16(f, c), EACH_16(f, c + 16), EACH_16(f, c + 32), EACH_16(f, c + 48)
#define TABLE(type, name, f) \
  const type *const *name(void) { \
    static const type table[] = {EACH_64(f, -128), EACH_64(f, -64), EACH_64(f, 0), EACH_64(f, 64), EACH_64(f, 128), EACH_64(f, 192)}; \
    static const type *const zero = table + 128; \
    return &zero; \
  }

TABLE(uint16_t, __ctype_b_loc, CLASSES_OF)
TABLE(int32_t, __ctype_tolower_loc, TO_LOWER)
TABLE(int32_t, __ctype_toupper_loc, TO_UPPER)
