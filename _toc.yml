format: jb-book
root: chapters/index
parts:
  - caption: Sharing what you learn
    chapters:
      - file: chapters/state-aggregation
      - file: chapters/walk-lab
      - file: chapters/beyond-the-staircase
  - caption: Learning by copying
    chapters:
      - file: chapters/eight-envelopes
      - file: chapters/play-pusht
      - file: chapters/pusht-lab
      - file: chapters/why-envelopes
  - caption: Taking it with you
    chapters:
      - file: chapters/both-halves
      - file: chapters/in-the-wild
      - file: chapters/review
  - caption: At the back
    chapters:
      - file: chapters/progress
      - file: chapters/glossary
      - file: chapters/differences
      - file: chapters/teachers
      - file: chapters/class-report
      - file: chapters/reference
      - file: chapters/credits
