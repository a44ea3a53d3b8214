/* Programs include this for the runtime. Foothill has none of the legacy aclop functions. */
#ifndef FOOTHILL_ACL_ACL_OP_H_
#define FOOTHILL_ACL_ACL_OP_H_

#include "acl/acl_base.h"
#include "acl/acl_rt.h"

#endif
