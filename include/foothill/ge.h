/* The graph engine for languages that can only call C. The Python module `ge` is built on it. A function returns 0, or
 * leaves its reason to aclGetRecentErrMsg. Dtypes, formats and placements are the numbers of graph/types.h. */
#ifndef FOOTHILL_GE_H_
#define FOOTHILL_GE_H_

#include <stddef.h>
#include <stdint.h>

#include "foothill/export.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct foothillGeTensor foothillGeTensor;
typedef struct foothillGeBuilder foothillGeBuilder;
typedef struct foothillGeNode foothillGeNode; /* lasts as long as its builder */
typedef struct foothillGeGraph foothillGeGraph;
typedef struct foothillGeSession foothillGeSession;

typedef struct {
  void* data;
  size_t size;
  int32_t dtype;
  int32_t format;
  int32_t placement;
  uint32_t rank;
  int64_t dims[8];
} foothillGeTensorInfo;

/* Copies `info->data` if it is not null, and otherwise holds zeros. The data are host values of `data_dtype`. */
FOOTHILL_API uint32_t foothillGeCreateTensor(const foothillGeTensorInfo* info, int32_t data_dtype,
                                             foothillGeTensor** tensor);
/* The host data must outlive the tensor. */
FOOTHILL_API uint32_t foothillGeBorrowTensor(const foothillGeTensorInfo* info, foothillGeTensor** tensor);
FOOTHILL_API uint32_t foothillGeCopyTensor(const foothillGeTensor* tensor, int32_t placement, foothillGeTensor** copy);
FOOTHILL_API void foothillGeDescribeTensor(const foothillGeTensor* tensor, foothillGeTensorInfo* info);
/* Converts every element into host memory. */
FOOTHILL_API uint32_t foothillGeReadTensor(const foothillGeTensor* tensor, int32_t dtype, void* values);
FOOTHILL_API void foothillGeDestroyTensor(foothillGeTensor* tensor);

typedef struct {
  foothillGeNode* node; /* null for an optional input that is left out */
  int32_t output;
  uint32_t port; /* which input of the reader it is */
} foothillGeEdge;

typedef struct {
  const char* name;
  /* From 0: Int, Float, Bool, String, ListInt, ListFloat, ListString, Tensor. `values` points to int64_t for Int and
   * Bool, to float, to const char*, or is the tensor. */
  uint32_t kind;
  const void* values;
  size_t count;
} foothillGeAttribute;

typedef struct {
  const char* type;
  const char* name; /* may be null */
  const foothillGeEdge* inputs;
  size_t input_count;
  const foothillGeEdge* predecessors;
  size_t predecessor_count;
  const foothillGeAttribute* attributes;
  size_t attribute_count;
  const int64_t* dynamic_outputs; /* the number of members of each */
  size_t dynamic_output_count;
  foothillGeGraph* const* subgraphs;
  size_t subgraph_count;
} foothillGeNodeInfo;

FOOTHILL_API uint32_t foothillGeCreateBuilder(const char* name, foothillGeBuilder** builder);
FOOTHILL_API uint32_t foothillGeAddNode(foothillGeBuilder* builder, const foothillGeNodeInfo* info,
                                        foothillGeNode** node, size_t* output_count);
/* A negative dtype or format, and null dims, change nothing. */
FOOTHILL_API uint32_t foothillGeDeclare(foothillGeBuilder* builder, const foothillGeEdge* tensor, int32_t dtype,
                                        int32_t format, const int64_t* dims, size_t rank);
FOOTHILL_API uint32_t foothillGeSetOutput(foothillGeBuilder* builder, const foothillGeEdge* tensor, int64_t index);
FOOTHILL_API uint32_t foothillGeBuild(foothillGeBuilder* builder, const foothillGeEdge* outputs, size_t count,
                                      foothillGeGraph** graph);
FOOTHILL_API void foothillGeDestroyBuilder(foothillGeBuilder* builder);

/* `receive` is given the dump, or else each node's name and then its type. */
typedef void (*foothillGeReceiver)(const char* text, size_t length);
FOOTHILL_API uint32_t foothillGeDump(const foothillGeGraph* graph, uint32_t format, foothillGeReceiver receive);
FOOTHILL_API uint32_t foothillGeListNodes(const foothillGeGraph* graph, foothillGeReceiver receive);
FOOTHILL_API uint32_t foothillGeDumpToFile(const foothillGeGraph* graph, uint32_t format, const char* suffix);
FOOTHILL_API void foothillGeDestroyGraph(foothillGeGraph* graph);

/* Options are keys and values in turn, ended by null. */
FOOTHILL_API uint32_t foothillGeInitialize(const char* const* options);
FOOTHILL_API uint32_t foothillGeFinalize(void);
FOOTHILL_API uint32_t foothillGeTakeWarnings(foothillGeReceiver receive);
FOOTHILL_API uint32_t foothillGeCreateSession(const char* const* options, foothillGeSession** session);
FOOTHILL_API uint32_t foothillGeAddGraph(foothillGeSession* session, uint32_t id, const foothillGeGraph* graph,
                                         const char* const* options, size_t* output_count);
FOOTHILL_API uint32_t foothillGeCompileGraph(foothillGeSession* session, uint32_t id);
FOOTHILL_API uint32_t foothillGeRemoveGraph(foothillGeSession* session, uint32_t id);
/* Runs on `stream`, or synchronously if that is null. */
FOOTHILL_API uint32_t foothillGeRunGraph(foothillGeSession* session, uint32_t id, void* stream,
                                         const foothillGeTensor* const* inputs, size_t input_count,
                                         foothillGeTensor** outputs, size_t output_count);
/* `allocate` gives null on failure, and may raise `*size`. Null functions remove the stream's allocator. */
FOOTHILL_API uint32_t foothillGeSetAllocator(foothillGeSession* session, void* stream, void* (*allocate)(size_t* size),
                                             void (*release)(void* address));
FOOTHILL_API void foothillGeDestroySession(foothillGeSession* session);

#ifdef __cplusplus
}
#endif

#endif
