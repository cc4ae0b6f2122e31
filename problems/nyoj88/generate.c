#include "generator.h"

ONE_NUMBER(COUNT_FIRST, 19, 1, 999999999);
