#include "generator.h"

ONE_NUMBER(UNTIL_END, 3, 1, 12);
