#include "generator.h"

ONE_NUMBER(UNTIL_ZERO, 3, 1, 18);
