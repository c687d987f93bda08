#include "core/io/figure/tex_text.h"

#include <QHash>

namespace carom {
namespace {

using TexTable = QHash<char32_t, QByteArray>;

/// `entries` are parted by spaces. Each is one character and what takes the place of `@` in `form`.
void addTexEntries(TexTable& table, const QString& form, const QString& entries)
{
    for (const QStringList all = entries.split(u' '); const QString& entry : all)
        table.insert(entry.front().unicode(), QString(form).replace(u'@', entry.mid(1)).toLatin1());
}

const TexTable& texSymbols()
{
    static const TexTable symbols = [] {
        TexTable table;
        addTexEntries(table, "\\@", "__ && %% ## {{ }} $$");
        addTexEntries(table, "\\@{}",
                      "~textasciitilde ^textasciicircum \\textbackslash <textless >textgreater "
                      "|textbar –textendash —textemdash ‘textquoteleft ’textquoteright "
                      "“textquotedblleft ”textquotedblright …dots ¡textexclamdown "
                      "¿textquestiondown ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi");
        addTexEntries(table, "\\texttt{\\char@}", "\"34 `18");
        addTexEntries(
            table, "$\\@$",
            "αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta "
            "ιiota κkappa λlambda μmu νnu ξxi πpi ρrho ςvarsigma σsigma τtau υupsilon "
            "φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi "
            "ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ·cdot ⋅cdot ×times ÷div ±pm ∓mp √surd "
            "≤leq ≥geq ≠neq ≈approx ≡equiv ∞infty →rightarrow ←leftarrow ↑uparrow "
            "↓downarrow ↔leftrightarrow ⇒Rightarrow ⇔Leftrightarrow ⊥perp ⟂perp "
            "∥parallel ‖Vert ∠angle △triangle ∈in ∩cap ∪cup ∂partial ∇nabla ∑Sigma ∫smallint "
            "•bullet ∘circ ℓell ⟨langle ⟩rangle ¬neg †dagger");
        addTexEntries(table, "$@$", "−- °^\\circ ′' ″'' ⁄/ οo");
        addTexEntries(table, "@", "ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX");
        return table;
    }();
    return symbols;
}

const TexTable& texAccents()
{
    static const TexTable accents{{0x300, "`"}, {0x301, "'"}, {0x302, "^"}, {0x303, "~"},
                                  {0x304, "="}, {0x306, "u"}, {0x307, "."}, {0x308, "\""},
                                  {0x30a, "r"}, {0x30b, "H"}, {0x30c, "v"}, {0x327, "c"}};
    return accents;
}

/// Appends what each character becomes, so that an accent can take hold of the one before it.
/// Returns false if there is no way to set it.
bool appendTex(char32_t c, QByteArrayList& pieces)
{
    if (texSymbols().contains(c)) {
        pieces << texSymbols()[c];
    } else if (c >= u' ' && c <= u'~') {
        pieces << QByteArray(1, char(c));
    } else if (texAccents().contains(c) && !pieces.isEmpty()) {
        pieces.back() = '\\' + texAccents()[c] + '{' + pieces.back() + '}';
    } else if (c == U'\u20d7' && !pieces.isEmpty()) {
        pieces.back() = "$\\vec{\\mbox{" + pieces.back() + "}}$";
    } else if (const QString parts = QChar::decomposition(c); !parts.isEmpty()) {
        QByteArrayList inner;
        for (const QList<uint> all = parts.toUcs4(); const uint part : all)
            if (!appendTex(part, inner))
                return false;
        const QChar::Decomposition tag = QChar::decompositionTag(c);
        pieces << (tag == QChar::Sub     ? "\\textsubscript{" + inner.join() + '}'
                   : tag == QChar::Super ? "\\textsuperscript{" + inner.join() + '}'
                                         : inner.join());
    } else {
        return QChar::category(c) == QChar::Other_Format;
    }
    return true;
}

} // namespace

QByteArray texText(const QString& text, QString& missing)
{
    QByteArrayList pieces;
    char32_t previous = u' ';
    for (const QList<uint> all = text.toUcs4(); const char32_t c : all) {
        // TeX would make one character of each of these pairs.
        if (c == previous && c == u' ') {
            pieces << "\\ ";
        } else if (c == previous && (c == u'-' || c == u'\'')) {
            pieces << "{}" + QByteArray(1, char(c));
        } else if (QChar::isMark(c) && !pieces.isEmpty() && pieces.back().size() > 80) {
            continue; // TeX nests only so deep.
        } else if (!appendTex(c, pieces)) {
            pieces << "\\framebox[0.8em]{\\rule{0pt}{0.2em}}";
            if (const QString character = QString::fromUcs4(&c, 1); !missing.contains(character))
                missing += character;
        }
        previous = c;
    }
    return pieces.join();
}

} // namespace carom
