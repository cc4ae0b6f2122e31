#include "generator.h"

/* A stored CASE.gen file may ask for as many disks as the solver accepts. */
ONE_NUMBER(UNTIL_ZERO, 10, 1, is_stored() ? 1000000000 : 1000);
