#include "generator.h"

ONE_NUMBER(UNTIL_ZERO, 5, 1, 1000000);
