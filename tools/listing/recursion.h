/* The known wrong programs: the usual recursion, with the pegs of a call in another order. */
#ifndef RECURSION_H
#define RECURSION_H

#include "listing.h"

typedef enum { NO_SUCH_RECURSION, FIRST_CALL, SECOND_CALL, SOME_CALL } WrongCall;

/* Is the listing just what such a program prints for three disks or more, under any names? A call
 * is named only if no other mistake prints the same. */
WrongCall find_wrong_call(const Listing *listing);

/* The key of the cause that a listing on three free pegs spells: such a call, or each move printed
 * twice. Empty if it spells none. */
const char *spelt_mistake(const Listing *listing);

#endif
