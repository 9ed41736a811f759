title: spacy-torder
description: >
  Rebuilds and scores the en_torder pipeline from public corpora. Set TORDER_CORPORA and
  TORDER_TEXTS to copy the corpora and the real texts from local folders instead of downloading them.

vars:
  steps: "python -m spacy_torder.cli.steps"
  config: "configs/minilm.cfg"
  gpu_id: -1
  # For the workflow "own": a file or folder of corrected JSON or TimeML, the exported pipeline to
  # go on from, and the data that it must not forget.
  documents: "documents"
  start: "en_torder/pipeline"
  replay: "work/corpus/train"
  replay_stories: "work/own/stories/train"
  own_steps: 1000

workflows:
  all: [fetch, fetch-texts, convert, train, convert-stories, train-story, export, fit-merging,
        evaluate, package]
  smoke:
    [smoke-fetch, smoke-convert, smoke-train, smoke-convert-stories, smoke-train-story,
     smoke-export, smoke-evaluate, smoke-package]
  shipped:
    [fetch, fetch-texts, convert, train, train-teacher, teach, distil, add-story,
     train-jointly, train-story-teacher, distil-story, ship]
  own:
    [fetch, fetch-texts, convert, own-convert-stories, own-convert, own-train, own-export,
     own-evaluate, own-package]

commands:
  - name: fetch
    help: Download or copy the pinned corpora, and verify their checksums
    script: ["${vars.steps} fetch assets/corpora.toml assets/corpora"]
    deps: [assets/corpora.toml, assets/corpora.sha256]
    outputs: [assets/corpora]

  - name: fetch-texts
    help: Download or copy the pinned real texts, and verify their checksums
    script: ["${vars.steps} fetch-texts assets/texts.toml assets/texts"]
    deps: [assets/texts.toml, assets/texts.sha256]
    outputs: [assets/texts]

  - name: convert
    help: Join and split the corpora, check that no test text is in training, and write DocBins
    script: ["${vars.steps} convert assets/corpora assets/labelled work/corpus"]
    deps: [assets/corpora, assets/labelled]
    outputs: [work/corpus]

  - name: train
    help: Train the encoder and three heads on news
    script:
      - >
        python -m spacy train ${vars.config} --output work/trained --gpu-id ${vars.gpu_id}
        --paths.train work/corpus/train --paths.dev work/corpus/dev
    deps: ["${vars.config}", work/corpus]
    outputs: [work/trained/model-best]

  - name: convert-stories
    help: Let that pipeline add events and times to the labelled chronologies, and write DocBins
    script:
      - "${vars.steps} export work/trained/model-best work/corpus/dev/gold.spacy work/news"
      - >
        ${vars.steps} convert-stories work/news assets/corpora assets/texts
        assets/labelled/chronologies work/stories
    deps: [work/trained/model-best, assets/texts, assets/labelled/chronologies]
    outputs: [work/news, work/stories]

  - name: train-story
    help: Add the story head
    script:
      - >
        python -m spacy train configs/story.cfg --output work/story --gpu-id ${vars.gpu_id}
        --paths.start work/news --paths.train work/corpus/train
        --paths.stories work/stories/train --paths.dev work/stories/dev
    deps: [configs/story.cfg, work/news, work/stories]
    outputs: [work/story/model-last]

  - name: export
    help: Export to ONNX, and calibrate anchor scores on people's anchors
    script:
      - "${vars.steps} export work/story/model-last work/corpus/dev/gold.spacy work/pipeline"
    deps: [work/story/model-last]
    outputs: [work/pipeline]

  - name: fit-merging
    help: Fit the merging of documents to the exported pipeline, and score it on ECB+
    script:
      - >
        ${vars.steps} fit-merging work/pipeline assets/corpora assets/texts
        assets/labelled/chronologies work/sameness.json
    deps: [work/pipeline, assets/corpora, assets/texts]
    outputs: [work/sameness.json]

  - name: evaluate
    help: Score the exported pipeline on dev and test
    script:
      - python -m spacy_torder.cli evaluate work/pipeline work/corpus/dev --output work/dev.json
      - python -m spacy_torder.cli evaluate work/pipeline work/corpus/test --output work/test.json
      - python -m spacy_torder.cli evaluate work/pipeline work/stories/test --output work/stories.json
    deps: [work/pipeline, work/corpus, work/stories]
    outputs: [work/dev.json, work/test.json, work/stories.json]

  - name: package
    help: Build the en_torder wheel around the exported pipeline
    script: ["${vars.steps} package work/pipeline work/dist --merging work/sameness.json"]
    deps: [work/pipeline, work/sameness.json]
    outputs: [work/dist]

  - name: train-teacher
    help: Train the same heads on RoBERTa-base
    script:
      - >
        python -m spacy train configs/roberta.cfg --output work/teacher --gpu-id ${vars.gpu_id}
        --paths.train work/corpus/train --paths.dev work/corpus/dev
    deps: [configs/roberta.cfg, work/corpus]
    outputs: [work/teacher/model-best]

  - name: teach
    help: Let the teacher label the rest of the silver news
    script:
      - "${vars.steps} teach work/teacher/model-best assets/corpora assets/labelled work/taught.spacy"
    deps: [work/teacher/model-best]
    outputs: [work/taught.spacy]

  - name: distil
    help: Go on training MiniLM, on the teacher's labels as well
    script:
      - >
        python -m spacy train configs/finetune.cfg --output work/distilled --gpu-id ${vars.gpu_id}
        --paths.start work/trained/model-best --paths.extra work/taught.spacy
        --paths.train work/corpus/train --paths.dev work/corpus/dev
    deps: [work/trained/model-best, work/taught.spacy]
    outputs: [work/distilled/model-best]

  - name: add-story
    help: Add the story head to that pipeline, as "all" does
    script:
      - "${vars.steps} export work/distilled/model-best work/corpus/dev/gold.spacy work/final/news"
      - >
        ${vars.steps} convert-stories work/final/news assets/corpora assets/texts
        assets/labelled/chronologies work/final/stories
      - >
        python -m spacy train configs/story.cfg --output work/final/story --gpu-id ${vars.gpu_id}
        --paths.start work/final/news --paths.train work/corpus/train
        --paths.stories work/final/stories/train --paths.dev work/final/stories/dev
      - "${vars.steps} export work/final/story/model-last work/corpus/dev/gold.spacy work/final/start"
    deps: [configs/story.cfg, work/distilled/model-best, assets/labelled/chronologies]
    outputs: [work/final/stories, work/final/start]

  - name: train-jointly
    help: Train the encoder and all four heads together
    script:
      - "${vars.steps} thaw work/final/start work/final/thawed"
      - >
        python -m spacy train configs/joint.cfg --output work/final/joint --gpu-id ${vars.gpu_id}
        --paths.start work/final/thawed --paths.train work/corpus/train
        --paths.stories work/final/stories/train --paths.dev work/final/stories/dev
        --vars.steps 8800
    deps: [configs/joint.cfg, work/final/start, work/final/stories]
    outputs: [work/final/joint/model-last]

  - name: train-story-teacher
    help: Train a story head on a frozen RoBERTa-base. Its vectors take 3 GB
    script:
      - >
        python -m spacy train configs/story_teacher.cfg --output work/final/teacher
        --gpu-id ${vars.gpu_id} --paths.start work/final/start --paths.train work/corpus/train
        --paths.stories work/final/stories/train --paths.dev work/final/stories/dev
        --paths.cache work/final/vectors
    deps: [configs/story_teacher.cfg, work/final/start, work/final/stories]
    outputs: [work/final/teacher/model-last]

  - name: distil-story
    help: Go on training all heads, on the teacher's answers as well
    script:
      - >
        python -m spacy train configs/joint.cfg --output work/final/student --gpu-id ${vars.gpu_id}
        --paths.start work/final/joint/model-last --paths.train work/corpus/train
        --paths.stories work/final/stories/train --paths.dev work/final/stories/dev
        --paths.extra work/taught.spacy --vars.steps 3300 --vars.batch_words 2800
        --paths.teacher work/final/teacher/model-last
    deps: [configs/joint.cfg, work/final/joint/model-last, work/final/teacher/model-last,
           work/taught.spacy]
    outputs: [work/final/student/model-last]

  - name: ship
    help: Export and score the result. Copy work/shipped over en_torder/pipeline to release it
    script:
      - "${vars.steps} export work/final/student/model-last work/corpus/dev/gold.spacy work/shipped"
      - python -m spacy_torder.cli evaluate work/shipped work/corpus/test --output work/shipped.json
    deps: [work/final/student/model-last]
    outputs: [work/shipped, work/shipped.json]

  - name: results
    help: Score the installed en_torder on test, and write the figures into the docs
    script:
      - python -m spacy_torder.cli evaluate en_torder work/corpus/test --output work/results.json
      - python benchmarks/results.py work/results.json
      - python -m spacy_torder.cli evaluate en_torder work/own/stories/test --output work/genres.json
      - python benchmarks/results.py work/genres.json

  - name: papers
    help: Rebuild the tables of both papers
    script:
      - "${vars.steps} fetch assets/corpora.toml assets/corpora"
      - python -m spacy_torder.cli.papers assets/corpora work/papers docs/papers.md

  # The same steps on a few texts of our own. They have names of their own, because a step is
  # known to be finished by its name.
  - name: smoke-fetch
    script:
      - >
        ${vars.steps} fetch assets/smoke/corpora.toml work/smoke/corpora
        --local assets/smoke/corpora
    deps: [assets/smoke]
    outputs: [work/smoke/corpora]

  - name: smoke-convert
    script: ["${vars.steps} convert work/smoke/corpora assets/smoke/labelled work/smoke/corpus"]
    deps: [work/smoke/corpora, assets/smoke/labelled]
    outputs: [work/smoke/corpus]

  - name: smoke-train
    script:
      - >
        python -m spacy train ${vars.config} --output work/smoke/trained --gpu-id ${vars.gpu_id}
        --paths.train work/smoke/corpus/train --paths.dev work/smoke/corpus/dev
        --vars.steps 30 --training.eval_frequency 30
    deps: ["${vars.config}", work/smoke/corpus]
    outputs: [work/smoke/trained/model-best]

  - name: smoke-convert-stories
    script:
      - "${vars.steps} export work/smoke/trained/model-best work/smoke/corpus/dev work/smoke/news"
      - >
        ${vars.steps} convert-stories work/smoke/news work/smoke/corpora assets/smoke/texts
        assets/smoke/labelled/chronologies work/smoke/stories
    deps: [work/smoke/trained/model-best, assets/smoke]
    outputs: [work/smoke/news, work/smoke/stories]

  - name: smoke-train-story
    script:
      - >
        python -m spacy train configs/story.cfg --output work/smoke/story --gpu-id ${vars.gpu_id}
        --paths.start work/smoke/news --paths.train work/smoke/corpus/train
        --paths.stories work/smoke/stories/train --paths.dev work/smoke/stories/dev
        --vars.steps 30 --training.eval_frequency 30
    deps: [configs/story.cfg, work/smoke/news, work/smoke/stories]
    outputs: [work/smoke/story/model-last]

  - name: smoke-export
    script:
      - "${vars.steps} export work/smoke/story/model-last work/smoke/corpus/dev work/smoke/pipeline"
    deps: [work/smoke/story/model-last]
    outputs: [work/smoke/pipeline]

  - name: smoke-evaluate
    script:
      - >
        python -m spacy_torder.cli evaluate work/smoke/pipeline work/smoke/corpus/test
        --output work/smoke/test.json
    deps: [work/smoke/pipeline, work/smoke/corpus]
    outputs: [work/smoke/test.json]

  - name: smoke-package
    script: ["${vars.steps} package work/smoke/pipeline work/smoke/dist"]
    deps: [work/smoke/pipeline]
    outputs: [work/smoke/dist]

  # From a user's corrected documents to a wheel.
  - name: own-convert-stories
    script:
      - >
        ${vars.steps} convert-stories ${vars.start} assets/corpora assets/texts
        assets/labelled/chronologies work/own/stories
    deps: ["${vars.start}", assets/texts, assets/labelled/chronologies]
    outputs: [work/own/stories]

  - name: own-convert
    script: ["${vars.steps} convert-own '${vars.documents}' work/own/corpus"]
    deps: ["${vars.documents}"]
    outputs: [work/own/corpus]

  - name: own-train
    script:
      - "${vars.steps} thaw ${vars.start} work/own/thawed"
      - >
        python -m spacy train configs/joint.cfg --output work/own/trained --gpu-id ${vars.gpu_id}
        --paths.start work/own/thawed --paths.extra ${vars.replay} --paths.stories ${vars.replay_stories}
        --paths.train work/own/corpus/train --paths.dev work/own/corpus/dev
        --vars.steps ${vars.own_steps} --training.eval_frequency ${vars.own_steps}
    deps: [configs/joint.cfg, "${vars.start}", work/own/corpus]
    outputs: [work/own/trained/model-last]

  - name: own-export
    script:
      - "${vars.steps} export work/own/trained/model-last work/own/corpus/dev work/own/pipeline"
    deps: [work/own/trained/model-last]
    outputs: [work/own/pipeline]

  - name: own-evaluate
    script:
      - >
        python -m spacy_torder.cli evaluate work/own/pipeline work/own/corpus/dev
        --output work/own/dev.json
    deps: [work/own/pipeline, work/own/corpus]
    outputs: [work/own/dev.json]

  - name: own-package
    script: ["${vars.steps} package work/own/pipeline work/own/dist"]
    deps: [work/own/pipeline]
    outputs: [work/own/dist]
