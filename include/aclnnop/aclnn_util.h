#ifndef FOOTHILL_ACLNNOP_ACLNN_UTIL_H_
#define FOOTHILL_ACLNNOP_ACLNN_UTIL_H_

/* For the headers of operators that are written outside Foothill. */
#ifndef ACLNN_API
#define ACLNN_API __attribute__((visibility("default")))
#endif

#endif
