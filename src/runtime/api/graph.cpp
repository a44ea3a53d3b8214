#include "runtime/graph.h"

#include "runtime/api/guard.h"
#include "runtime/enqueue.h"

using namespace foothill;
using namespace foothill::runtime;

namespace {

aclmdlRICaptureMode CheckMode(const aclmdlRICaptureMode& mode) {
  return IN_RANGE(mode, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL, ACL_MODEL_RI_CAPTURE_MODE_RELAXED);
}

}  // namespace

aclError aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode) {
  return Guard(__func__, [&] { BeginCapture(StreamForLaunch(NOT_NULL(stream)), CheckMode(mode)); });
}

aclError aclmdlRICaptureEnd(aclrtStream stream, aclmdlRI* modelRI) {
  return Guard(__func__, [&] {
    *NOT_NULL(modelRI) = nullptr;
    *modelRI = EndCapture(OwnStream(NOT_NULL(stream)));
  });
}

aclError aclmdlRICaptureGetInfo(aclrtStream stream, aclmdlRICaptureStatus* status, aclmdlRI* modelRI) {
  return Guard(__func__, [&] {
    if (modelRI == nullptr) NOT_NULL(status);
    const Stream& record = AnyStream(stream);
    const Lock lock = LockScheduler();
    const Graph* graph = record.capture();
    if (status != nullptr) *status = graph != nullptr ? graph->status : ACL_MODEL_RI_CAPTURE_STATUS_NONE;
    if (modelRI != nullptr) *modelRI = graph != nullptr ? graph->handle : nullptr;
  });
}

aclError aclmdlRICaptureThreadExchangeMode(aclmdlRICaptureMode* mode) {
  return Guard(__func__, [&] { *mode = ExchangeThreadCaptureMode(CheckMode(*NOT_NULL(mode))); });
}

aclError aclmdlRIExecuteAsync(aclmdlRI modelRI, aclrtStream stream) {
  return Guard(__func__, [&] { ReplayGraph(modelRI, StreamForLaunch(stream)); });
}

aclError aclmdlRIDestroy(aclmdlRI modelRI) {
  return Guard(__func__, [&] { DestroyGraph(modelRI); });
}
