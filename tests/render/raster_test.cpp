#include "tests/support/suite.h"
#include "ui/render/raster.h"
#include "ui/render/theme.h"

#include <random>

using namespace carom;
using namespace carom::test;

class RasterTest : public QObject {
    Q_OBJECT

    static constexpr QRgb ink = 0xff000000;

    static QImage paper()
    {
        QImage image(64, 48, QImage::Format_RGB32);
        image.fill(Qt::white);
        return image;
    }

    /// The worst difference from the share of each pixel's sample points that are inside.
    static double worstError(const QImage& image, const std::function<bool(const Vec2&)>& inside)
    {
        double worst = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                int covered = 0;
                for (int row = 0; row < 8; ++row)
                    for (int column = 0; column < 8; ++column)
                        covered += inside({x + (column + 0.5) / 8, y + (row + 0.5) / 8}) ? 1 : 0;
                worst = std::max(worst,
                                 std::abs(1 - qGray(image.pixel(x, y)) / 255.0 - covered / 64.0));
            }
        }
        return worst;
    }

private slots:
    void shapesMatchSupersampling()
    {
        std::mt19937 random(2);
        std::uniform_real_distribution<double> across(-20, 84);
        for (int round = 0; round < 40; ++round) {
            const Straight line{{across(random), across(random)}, {across(random), across(random)}};
            const float width = 1.5F + float(round % 5);
            QImage image = paper();
            Raster(image).path(std::array{line.from, line.to}, 1, {ink, width, 1});
            QVERIFY(worstError(image, [&](const Vec2& point) {
                        return projectOnto(point, line).distance() < width / 2;
                    }) < 0.2);

            const double radius = 3 + round;
            image = paper();
            Raster(image).disc(line.from, radius, {ink, width, 1}, float(round % 2));
            QVERIFY(worstError(image, [&](const Vec2& point) {
                        const double out = (point - line.from).norm() - radius;
                        return (round % 2 ? out : std::abs(out)) < width / 2;
                    }) < 0.2);
        }
    }

    void hairlinesLayInkInProportionAndStayInTheImage()
    {
        for (const Vec2& along :
             {Vec2(30, 7), Vec2(-5, 20), Vec2(0.4, 0.1), Vec2(1000, 1), Vec2(0, -1000)}) {
            QImage image = paper();
            const Vec2 from(20.3, 20.6);
            Raster(image).path(std::array<Vec2, 2>{from, from + along}, 1, {ink, 1, 1});
            double laid = 0;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    laid += 1 - qGray(image.pixel(x, y)) / 255.0;
            const Vec2 end = (from + along).cwiseMax(0).cwiseMin(Vec2(64, 48));
            QVERIFY(std::abs(laid - magnitude(end - from)) < 0.01 * laid + 0.02);
        }
    }

    void everyInkReadsOnItsPaper()
    {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF());
        };
        for (const Theme theme : {Theme(false), Theme(true)}) {
            for (std::size_t index = 0; index < inkNames.size(); ++index) {
                const double ratio =
                    luminance(theme.color(Ink(index))) / luminance(theme.color(Ink::Paper));
                QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5, inkNames[index]);
            }
        }
    }
};

CAROM_TEST_SUITE(RasterTest)
#include "raster_test.moc"
