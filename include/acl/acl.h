/* The ACL runtime: include this header for all of it. */
#ifndef FOOTHILL_ACL_ACL_H_
#define FOOTHILL_ACL_ACL_H_

#include "acl/acl_mdl.h"
#include "acl/acl_op.h"
#include "acl/acl_rt.h"

#endif
