#include "core/io/trace_csv.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace carom;
using namespace carom::test;

class TraceCsvTest : public QObject {
    Q_OBJECT

private slots:
    void writesEachEventAndKeepsNamesAsText()
    {
        const Scene scene = sceneOf(
            R"({'id': 'ball', 'type': 'ball', 'center': [0, 5], 'radius': 1, 'velocity': [3, -4]},
                                       {'id': '=1+\'2\', x', 'type': 'segment', 'from': [0, 0], 'to': [10, 0]})");
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writeTraceCsv(scene, 0, {.time = 2}, buffer);
        QCOMPARE(buffer.data(),
                 "event,time,x,y,vx,vy,contact_x,contact_y,normal_x,normal_y,wall\r\n"
                 "start,0,0,5,3,-4,,,,,\r\n"
                 "bounce,1,3,1,3,4,3,0,0,1,\"'=1+\"\"2\"\", x\"\r\n"
                 "end: time,2,6,5,3,4,,,,,\r\n");
    }
};

CAROM_TEST_SUITE(TraceCsvTest)
#include "trace_csv_test.moc"
