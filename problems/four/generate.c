#include "generator.h"

ONE_NUMBER(UNTIL_ZERO, 10, 1, 1000000000);
