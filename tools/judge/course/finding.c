#include "finding.h"

#include <stdarg.h>

void find(Finding *finding, Worth worth, const char *format, ...) {
	va_list values;
	finding->worth = worth;
	va_start(values, format);
	vsnprintf(finding->message, sizeof finding->message, format, values);
	va_end(values);
}
