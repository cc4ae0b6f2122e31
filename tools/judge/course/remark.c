#include <stdarg.h>

#include "finding.h"

void remark(Remark *remark, const char *format, ...) {
	va_list values;
	va_start(values, format);
	vsnprintf(remark->message, sizeof remark->message, format, values);
	va_end(values);
}
