#include "generator.h"

ONE_NUMBER(UNTIL_END, 10, 0, 10000);
