/* What Foothill can tell about itself. A program that also has to run on a card must not call these. */
#ifndef FOOTHILL_FOOTHILL_H_
#define FOOTHILL_FOOTHILL_H_

#include <stddef.h>
#include <stdint.h>

#include "foothill/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The chip families, in the order 910, 310P, 310B, 910B, 910_93, 950. */
#define FOOTHILL_FAMILY_COUNT 6

typedef struct foothillOperatorInfo {
  const char* name; /* "aclnnAdd" */
  /* For each family, bit n is set if the operator's main input may have the aclDataType n. */
  uint64_t dtypes[FOOTHILL_FAMILY_COUNT];
} foothillOperatorInfo;

/* The implemented operator at `index`, in the order of their names; null past the last. */
FOOTHILL_API const foothillOperatorInfo* foothillGetOperator(size_t index);

#ifdef __cplusplus
}
#endif

#endif
