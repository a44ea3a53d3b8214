/* Programs include this for graph capture, which acl_rt.h declares. Foothill loads no offline models. */
#ifndef FOOTHILL_ACL_ACL_MDL_H_
#define FOOTHILL_ACL_ACL_MDL_H_

#include "acl/acl_base.h"
#include "acl/acl_rt.h"

#endif
