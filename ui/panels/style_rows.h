#pragma once

namespace carom {

class Document;
class Form;

/// The colour of all that is selected, and with `lines` its width and dash.
void addStyleRows(Form& form, Document& document, bool lines);

} // namespace carom
