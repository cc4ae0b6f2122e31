#include "generator.h"

ONE_NUMBER(ONE_CASE, 1, 1, 18);
