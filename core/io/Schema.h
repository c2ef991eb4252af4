// A JSON Schema of profiles, made from the field table, for completion in text editors.
#pragma once

#include <QByteArray>

namespace graze {

/// It describes the saved form: the reader also takes words in another letter case, and checks far more.
QByteArray profileSchema();

} // namespace graze
