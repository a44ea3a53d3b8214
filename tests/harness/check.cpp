#include "harness/check.h"

#include <algorithm>
#include <sstream>

#include "foothill/foothill.h"
#include "harness/invocation.h"

namespace harness {
namespace {

// After this many, a broken operator's other failures would only be noise.
constexpr int kMostFailures = 3;

std::set<std::string> checked_operators;

std::string Describe(const Arg& arg) {
  std::ostringstream text;
  if (arg.kind == Arg::Kind::kNull) text << "null";
  if (arg.kind == Arg::Kind::kNumber) text << arg.number;
  if (arg.kind == Arg::Kind::kTensor) text << NameOf(arg.array.dtype) << Text(arg.array.shape);
  if (arg.kind == Arg::Kind::kScalar) text << NameOf(arg.array.dtype) << arg.array.Get(0);
  if (arg.kind == Arg::Kind::kInts) text << Text({arg.array.real.begin(), arg.array.real.end()});
  for (const Arg& member : arg.members) text << "{" << Describe(member) << "}";
  return text.str() + arg.text;
}

std::string Describe(const Api& api, const Args& args) {
  std::string text;
  for (const Arg& arg : args) text += (text.empty() ? "" : ", ") + Describe(arg);
  return std::string(api.name) + "(" + text + ")";
}

bool HasFailedEnough() {
  return testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count() >= kMostFailures;
}

std::vector<Arrangement> ArrangementsFor(const Tensors& tensors) {
  std::vector<Arrangement> all = {{},
                                  {.name = "padded", .layout = Layout::kPadded},
                                  {.name = "transposed", .layout = Layout::kTransposed},
                                  {.name = "stepped, then reversed", .layout = Layout::kStepped, .mixed = true},
                                  {.name = "transposed, then stepped", .layout = Layout::kTransposed, .mixed = true},
                                  {.name = "dense, then padded, rebound", .mixed = true, .rebinds = true}};
  const auto& args = tensors.args;
  const auto input = std::ranges::find_if(args, [](const Arg* arg) { return !arg->is_written; });
  const auto output = std::ranges::find_if(args, [](const Arg* arg) { return !arg->is_read; });
  if (input == args.end() || output == args.end() || BitsOf((*output)->array.dtype) < 8) return all;
  const auto guest = static_cast<int>(output - args.begin());
  const auto host = static_cast<int>(input - args.begin());
  all.push_back({.name = "output on the input", .guest = guest, .host = host});
  all.push_back({.name = "output one element into the input", .guest = guest, .host = host, .shift = 1});
  return all;
}

void CheckCommonRefusals(const Api& api, const Args& args) {
  bool refused_null = false;
  for (size_t position = 0; position < args.size(); ++position) {
    if (args[position].kind == Arg::Kind::kNumber) continue;
    Args with_null = args;
    with_null[position] = nullptr;
    const Tensors tensors(with_null);
    Invocation call(api, with_null, tensors, {});
    // Any other answer is right for an optional argument, as long as there is one.
    refused_null |= call.Run() == ACLNN_ERR_PARAM_NULLPTR && call.message().find("null") != std::string::npos;
  }
  EXPECT_TRUE(refused_null) << api.name << " accepts null for every argument";

  Args changed = args;
  const auto first = std::ranges::find_if(changed, [](const Arg& arg) {
    return arg.kind == Arg::Kind::kTensor || (arg.kind == Arg::Kind::kTensorList && !arg.members.empty());
  });
  Arg& tensor = first->members.empty() ? *first : first->members[0];
  const Array original = tensor.array;
  tensor = Array(original.shape, ACL_STRING);
  Refuses(api, changed, "STRING");
  tensor = Array(Dims(9, 1), original.dtype);
  Refuses(api, changed, "more than 8 axes");
}

}  // namespace

uint64_t Check(const Api& api, const Args& args) {
  if (HasFailedEnough()) return 0;
  const Tensors tensors(args);
  std::vector<Bytes> accepted(tensors.args.size());
  std::optional<uint64_t> workspace_size;
  for (const Arrangement& arrangement : ArrangementsFor(tensors)) {
    Invocation call(api, args, tensors, arrangement);
    const int status = call.Run();
    if (!workspace_size) workspace_size = call.workspace_size();
    std::string fault = status != ACL_SUCCESS ? "status " + std::to_string(status) + ": " + call.message() : "";
    if (fault.empty() && call.TouchedOtherMemory(false)) fault = "it wrote outside its outputs";
    for (size_t tensor = 0; tensor < tensors.args.size() && fault.empty(); ++tensor) {
      const Arg& arg = *tensors.args[tensor];
      Bytes contents = arg.expected ? call.Contents(tensor) : Bytes();
      if (contents == accepted[tensor]) continue;
      fault = Mismatch(DecodeAll(contents, arg.array.shape, arg.array.dtype), *arg.expected, arg.tolerance);
      if (!fault.empty()) fault.insert(0, "in tensor " + std::to_string(tensor) + ", ");
      accepted[tensor] = std::move(contents);
    }
    if (fault.empty()) continue;
    ADD_FAILURE() << Describe(api, args) << ", " << arrangement.name << ": " << fault;
    return 0;
  }
  const bool compared = std::ranges::any_of(accepted, [](const Bytes& contents) { return !contents.empty(); });
  if (compared && checked_operators.insert(api.name).second) CheckCommonRefusals(api, args);
  return *workspace_size;
}

void Refuses(const Api& api, const Args& args, const std::string& words, int code) {
  const Tensors tensors(args);
  Invocation call(api, args, tensors, {});
  const int status = call.Run();
  SCOPED_TRACE(Describe(api, args) + " said: " + call.message());
  EXPECT_EQ(status, code);
  EXPECT_NE(call.message().find(words), std::string::npos) << "expected the words: " << words;
  EXPECT_NE(call.message().find(api.name), std::string::npos);
  EXPECT_FALSE(call.TouchedOtherMemory(code != ACL_ERROR_RT_VECTOR_CORE_EXCEPTION));
}

std::vector<Array> Results(const Api& api, const Args& args) {
  const Tensors tensors(args);
  Invocation call(api, args, tensors, {});
  EXPECT_EQ(call.Run(), ACL_SUCCESS) << Describe(api, args) << ": " << call.message();
  EXPECT_FALSE(call.TouchedOtherMemory(false)) << Describe(api, args) << " wrote outside its outputs";
  std::vector<Array> results;
  for (size_t tensor = 0; tensor < tensors.args.size(); ++tensor) {
    const Arg& arg = *tensors.args[tensor];
    if (arg.is_written) results.push_back(DecodeAll(call.Contents(tensor), arg.array.shape, arg.array.dtype));
  }
  if (checked_operators.insert(api.name).second) CheckCommonRefusals(api, args);
  return results;
}

Types TypesOf(const Api& api) {
  Types types;
  for (size_t index = 0; const foothillOperatorInfo* info = foothillGetOperator(index); ++index) {
    if (std::string_view(info->name) != api.name) continue;
    const uint64_t dtypes = info->dtypes[static_cast<int>(CurrentChip())];
    for (int dtype = 0; dtype < 64; ++dtype) {
      if ((dtypes >> dtype & 1) != 0) types.push_back(static_cast<aclDataType>(dtype));
    }
  }
  return types;
}

bool Accepts(const Api& api, aclDataType dtype) { return std::ranges::count(TypesOf(api), dtype) != 0; }

const std::vector<Dims>& TestShapes() {
  static const std::vector<Dims> shapes = {{5, 7},
                                           {},
                                           {0},
                                           {3, 0, 2},
                                           {1},
                                           {3},
                                           {8},
                                           {15},
                                           {16},
                                           {17},
                                           {65},
                                           {515},
                                           {17, 33},
                                           {2, 1, 19},
                                           {2, 3, 4, 5},
                                           {2, 1, 3, 2, 2},
                                           {1, 2, 2, 1, 3, 2},
                                           {2, 2, 1, 2, 1, 2, 3},
                                           {2, 1, 2, 2, 1, 2, 2, 3}};
  return shapes;
}

const std::set<std::string>& CheckedOperators() { return checked_operators; }

}  // namespace harness
