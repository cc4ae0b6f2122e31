#include "generator.h"

ONE_NUMBER(COUNT_FIRST, 10, 1, 35);
