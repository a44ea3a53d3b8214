/* The sum of a matrix's diagonal, in C99 and without helpers: every call that an aclnn program needs. */

#include <acl/acl.h>
#include <aclnnop/aclnn_trace.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) Check((call), #call)

static void Check(int status, const char* call) {
  if (status == ACL_SUCCESS) return;
  const char* message = aclGetRecentErrMsg();
  fprintf(stderr, "%s returned %d\n%s\n", call, status, message != NULL ? message : "");
  exit(EXIT_FAILURE);
}

int main(void) {
  aclrtStream stream = NULL;
  CHECK(aclInit(NULL));
  CHECK(aclrtSetDevice(0));
  CHECK(aclrtCreateStream(&stream));

  const float values[] = {1, 2, 3, 40, 50, 60, 700, 800, 900};
  float sum = 0;
  void* matrix_data = NULL;
  void* sum_data = NULL;
  CHECK(aclrtMalloc(&matrix_data, sizeof(values), ACL_MEM_MALLOC_HUGE_FIRST));
  CHECK(aclrtMalloc(&sum_data, sizeof(sum), ACL_MEM_MALLOC_HUGE_FIRST));
  CHECK(aclrtMemcpy(matrix_data, sizeof(values), values, sizeof(values), ACL_MEMCPY_HOST_TO_DEVICE));

  /* A descriptor is a view of device memory. Strides count elements, and the result has rank 0. */
  const int64_t shape[] = {3, 3};
  const int64_t strides[] = {3, 1};
  aclTensor* matrix = aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, matrix_data);
  aclTensor* result = aclCreateTensor(NULL, 0, ACL_FLOAT, NULL, 0, ACL_FORMAT_ND, NULL, 0, sum_data);

  uint64_t size = 0;
  aclOpExecutor* executor = NULL;
  void* workspace = NULL;
  CHECK(aclnnTraceGetWorkspaceSize(matrix, result, &size, &executor));
  if (size > 0) CHECK(aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST));
  CHECK(aclnnTrace(workspace, size, executor, stream));
  CHECK(aclrtSynchronizeStream(stream));
  CHECK(aclrtMemcpy(&sum, sizeof(sum), sum_data, sizeof(sum), ACL_MEMCPY_DEVICE_TO_HOST));

  CHECK(aclDestroyTensor(matrix));
  CHECK(aclDestroyTensor(result));
  if (workspace != NULL) CHECK(aclrtFree(workspace));
  CHECK(aclrtFree(matrix_data));
  CHECK(aclrtFree(sum_data));
  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());

  const int right = sum == 951;
  printf("trace: %g (%s)\n", sum, right ? "as expected" : "wrong: expected 951");
  return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
