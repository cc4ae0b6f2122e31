#include "generator.h"

ONE_NUMBER(UNTIL_END, 10, 1, 35);
