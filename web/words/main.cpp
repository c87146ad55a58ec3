// Prints the editor's words as JSON. The web build runs it under Node, so it needs no native build.

#include <cstdio>

#include "console/vocabulary.h"
#include "host/editor_words.h"

int main() {
    return std::puts(nova::host::editorWords(nova::consoleVocabulary()).toJson().c_str()) < 0 ? 1
                                                                                              : 0;
}
