#pragma once

#include "base/text.hpp"

namespace goishi::msg {

inline constexpr Message cannot_read{"Cannot read {0}: {1}.", "{0} を読み込めません（{1}）。"};
inline constexpr Message cannot_write{"Cannot write {0}: {1}.", "{0} に書き込めません（{1}）。"};
inline constexpr Message no_file_name{"The name of the file is empty.", "ファイル名が空です。"};
inline constexpr Message file_too_large{"{0} is too large. An input file may have up to {1} MB.",
                                        "{0} は大きすぎます。入力ファイルは {1} MB までです。"};

}  // namespace goishi::msg
