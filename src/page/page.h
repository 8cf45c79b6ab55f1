// A tournament as one web page, which needs nothing else.
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "io/output.h"
#include "page/catalogue.h"

struct page {
    const struct catalogue *catalogue; // which has been judged
    json_t *header;                    // of any of the result files
    json_t *standings;                 // as `report --json` has them
};

// The content is a page.
file_writer page_write;

#endif
