#include "generator.h"

ONE_NUMBER(ONE_CASE, 1, 0, 1000);
