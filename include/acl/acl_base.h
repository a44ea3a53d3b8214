/* The types and status codes that every other ACL header needs. */
#ifndef FOOTHILL_ACL_ACL_BASE_H_
#define FOOTHILL_ACL_ACL_BASE_H_

#include "acl/acl_base_rt.h"
#include "acl/error_codes/ge_error_codes.h"
#include "acl/error_codes/rt_error_codes.h"

#endif
