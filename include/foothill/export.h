#ifndef FOOTHILL_EXPORT_H_
#define FOOTHILL_EXPORT_H_

/* Marks a declaration as part of the library's interface. Every other symbol is hidden. */
#define FOOTHILL_API __attribute__((visibility("default")))

#endif
