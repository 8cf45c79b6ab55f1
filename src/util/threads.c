#include "util/threads.h"

#include <pthread.h>

struct worker {
    void (*work)(void *part);
    void *part;
    pthread_t thread;
    bool started;
};

static void *start(void *argument)
{
    const struct worker *const worker = argument;
    worker->work(worker->part);
    return nullptr;
}

void cds_work_on_each(void (*work)(void *part), void *parts, size_t part_size, int count)
{
    struct worker workers[CDS_MAX_THREADS];
    for (int i = 0; i < count; i++) {
        struct worker *const worker = &workers[i];
        *worker = (struct worker){.work = work, .part = (char *)parts + (size_t)i * part_size};
        worker->started = i > 0 && pthread_create(&worker->thread, nullptr, start, worker) == 0;
    }
    for (int i = 0; i < count; i++)
        if (!workers[i].started)
            work(workers[i].part);
    for (int i = 0; i < count; i++)
        if (workers[i].started)
            pthread_join(workers[i].thread, nullptr);
}
