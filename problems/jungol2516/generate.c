#include "generator.h"

const Generator generator = {ONE_CASE, 1, emit_cups};
