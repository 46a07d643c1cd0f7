// The functions for test benches that use the heap or have variables. The host supplies the rest.

typedef struct FILE FILE;
extern FILE *stderr;
int fgetc(FILE *);
int fprintf(FILE *, const char *, ...);

INLINE long read_until(char **line, size_t *room, int last, FILE *file) {
  size_t n = 0;
  for (int c = -1; c != last && (c = fgetc(file)) >= 0; (*line)[n] = 0) {
    if (!*line || n + 2 > *room) {
      char *larger = realloc(*line, 2 * n + 120);
      if (!larger)
        return -1;
      *line = larger, *room = 2 * n + 120;
    }
    (*line)[n++] = c;
  }
  return n ? (long)n : -1;
}

long getline(char **line, size_t *room, FILE *file) { return read_until(line, room, '\n', file); }
long getdelim(char **line, size_t *room, int last, FILE *file) { return read_until(line, room, last, file); }
long __getdelim(char **line, size_t *room, int last, FILE *file) { return read_until(line, room, last, file); }

char *optarg;
int optind = 1, opterr = 1, optopt = '?';

static char *letters; // what is left of the argument being read
static int operands;  // how many arguments before optind are not options

// Takes the argument at optind, and moves it before the operands that were passed over.
INLINE char *take_argument(char **argv) {
  char *taken = argv[optind];
  for (int i = optind; i > optind - operands; i--)
    argv[i] = argv[i - 1];
  return argv[optind++ - operands] = taken;
}

// Finds the next argument that holds options. At the end it leaves optind at the first operand.
INLINE bool next_options(int argc, char **argv, bool permutes) {
  for (; optind < argc; optind++, operands++) {
    if (argv[optind][0] == '-' && argv[optind][1]) {
      letters = take_argument(argv) + 1;
      if (letters[0] != '-' || letters[1])
        return true;
      break;
    }
    if (!permutes)
      break;
  }
  optind -= operands;
  operands = 0, letters = NULL;
  return false;
}

INLINE int read_option(int argc, char **argv, const char *known, bool permutes) {
  if (optind == 0)
    optind = 1, operands = 0, letters = NULL;
  optarg = NULL;
  if (*known == '+')
    known++, permutes = false;
  if (letters && *letters)
    optind++;
  else if (!next_options(argc, argv, permutes))
    return -1;
  char letter = *letters++;
  const char *entry = letter == ':' ? NULL : find(known, letter);
  bool quiet = *known == ':';
  if (entry && entry[1] != ':')
    return letter;
  if (entry && (*letters || entry[2] == ':' || optind < argc)) {
    optarg = *letters ? letters : entry[2] == ':' ? NULL : take_argument(argv);
    letters = NULL;
    return letter;
  }
  optopt = letter;
  if (opterr && !quiet)
    fprintf(stderr, "%s: %s -- '%c'\n", argv[0], entry ? "option requires an argument" : "invalid option", letter);
  return entry && quiet ? ':' : '?';
}

// Between calls, optind stays at an argument until all its letters are read.
INLINE int next_option(int argc, char **argv, const char *known, bool permutes) {
  int letter = read_option(argc, argv, known, permutes);
  optind -= letters && *letters;
  return letter;
}

int getopt(int argc, char **argv, const char *known) { return next_option(argc, argv, known, true); }
int __posix_getopt(int argc, char **argv, const char *known) { return next_option(argc, argv, known, false); }
