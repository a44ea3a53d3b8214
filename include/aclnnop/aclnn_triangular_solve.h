#ifndef FOOTHILL_ACLNNOP_ACLNN_TRIANGULAR_SOLVE_H_
#define FOOTHILL_ACLNNOP_ACLNN_TRIANGULAR_SOLVE_H_

#include "aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Solves A @ xOut = self for a triangular A. mOut receives A, broadcast. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnTriangularSolveGetWorkspaceSize(const aclTensor* self, const aclTensor* A,
                                                                     bool upper, bool transpose, bool unitriangular,
                                                                     aclTensor* xOut, aclTensor* mOut,
                                                                     uint64_t* workspaceSize, aclOpExecutor** executor);
ACL_FUNC_VISIBILITY aclnnStatus aclnnTriangularSolve(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                                     aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
