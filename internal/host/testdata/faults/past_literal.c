int main(int argc, char **argv) {
  const char *word = "four";
  return word[4 + argc] + 1; // fault: of a string literal, whose size is 5
}
