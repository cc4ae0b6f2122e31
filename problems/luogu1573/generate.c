#include "generator.h"

ONE_NUMBER(ONE_CASE, 1, is_stored() ? 0 : 1, 2000000000);
