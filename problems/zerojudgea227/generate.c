#include "generator.h"

ONE_NUMBER(UNTIL_END, 4, 1, 15);
