// The slips in XML that the parser of libBulletML lets pass, and that real files therefore have.
#pragma once

#include <QString>

namespace graze {

/// Well-formed despite dashes in comments, a declaration that is not first, and attributes with no quotation marks or
/// no space between them. Everything stays on its line.
QString tightenedXml(const QString& text);

} // namespace graze
