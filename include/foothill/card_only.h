/* Names from CANN's other libraries that torch-npu must find when it loads. They are declared only as far as it calls
 * them, and a program should not. Except for HcclSetConfig and the profiler's clock, each fails with a message. */
#ifndef FOOTHILL_CARD_ONLY_H_
#define FOOTHILL_CARD_ONLY_H_

#include <stdint.h>

#include "foothill/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Its one setting asks for deterministic collectives, which holds where there are none. */
FOOTHILL_API int HcclSetConfig(int config, int32_t value);
FOOTHILL_API int HcclGetRootInfo(void* rootInfo);
FOOTHILL_API int HcclCommInitRootInfo(uint32_t ranks, const void* rootInfo, uint32_t rank, void** comm);
FOOTHILL_API int HcclCommInitAll(uint32_t count, int32_t* devices, void** comms);

FOOTHILL_API int rtDevBinaryRegister(const void* binary, void** handle);
FOOTHILL_API int rtFunctionRegister(void* binary, const void* stub, const char* name, const void* info, uint32_t mode);
FOOTHILL_API int rtKernelLaunch(const void* stub, uint32_t blocks, void* args, uint32_t size, void* memory,
                                void* stream);
FOOTHILL_API int rtGetC2cCtrlAddr(uint64_t* address, uint32_t* length);

FOOTHILL_API uint64_t MsprofSysCycleTime(void);
/* Gives 0. */
FOOTHILL_API uint64_t MsprofGetHashId(const char* text, uint64_t length);
FOOTHILL_API int MsprofRegisterCallback(uint32_t module, void* callback);
FOOTHILL_API int MsprofReportApi(uint32_t aging, const void* api);
FOOTHILL_API int MsprofReportCompactInfo(uint32_t aging, const void* data, uint32_t length);
FOOTHILL_API int MsprofReportAdditionalInfo(uint32_t aging, const void* data, uint32_t length);

#ifdef __cplusplus
}
#endif

#endif
