#include "generator.h"

const Generator generator = {UNTIL_ZERO_ZERO, 3, emit_cups};
