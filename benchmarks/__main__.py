from benchmarks import pages, playground, walk, windows

for suite in (walk, windows, pages, playground):
    suite.run()
