"""Trains Stanza models that know five invented sentences by heart, and nothing else."""

import contextlib
import io
import json
import tempfile
from importlib import import_module
from pathlib import Path

# A word is form/lemma/universal tag/Penn tag/entity. A plus joins the words of one token.
SENTENCES = {
    "Ada sailed to Oslo on Monday.": (
        "Ada/Ada/PROPN/NNP/S-PERSON sailed/sail/VERB/VBD/O to/to/ADP/IN/O "
        "Oslo/Oslo/PROPN/NNP/S-GPE on/on/ADP/IN/O Monday/Monday/PROPN/NNP/S-DATE ././PUNCT/./O"
    ),
    "The boats don't sink.": (
        "The/the/DET/DT/O boats/boat/NOUN/NNS/O do/do/AUX/VBP/O+n't/not/PART/RB/O "
        "sink/sink/VERB/VB/O ././PUNCT/./O"
    ),
    "Acme Marine built two ferries.": (
        "Acme/Acme/PROPN/NNP/B-ORG Marine/Marine/PROPN/NNP/E-ORG built/build/VERB/VBD/O "
        "two/two/NUM/CD/S-CARDINAL ferries/ferry/NOUN/NNS/O ././PUNCT/./O"
    ),
    "But the old harbor closed quickly.": (
        "But/but/CCONJ/CC/O the/the/DET/DT/O old/old/ADJ/JJ/O harbor/harbor/NOUN/NN/O "
        "closed/close/VERB/VBD/O quickly/quickly/ADV/RB/O ././PUNCT/./O"
    ),
    "Storm floods town": "Storm/storm/NOUN/NN/O floods/flood/VERB/VBZ/O town/town/NOUN/NN/O",
}
_NO_DROPOUT = "--dropout 0 --word_dropout 0"
_SMALL = "--hidden_dim 16 --word_emb_dim 16 --num_layers 1 --no_char --no_pretrain"
_CONLLU = "--train_file {data}/conllu --eval_file {data}/conllu --output_file {data}/output"
_TRAINING = {
    "tokenize": (
        "tokenizer",
        "--txt_file {data}/text --label_file {data}/ends --dev_txt_file {data}/text "
        "--dev_label_file {data}/ends --lang en --steps 150 --batch_size 8 --max_seqlen 50 "
        "--lr0 0.02 --emb_dim 16 --hidden_dim 16 --dropout 0 --unit_dropout 0 --feat_dropout 0 "
        "--feat_unit_dropout 0 --tok_noise 0 --mwt_json_file {data}/contractions",
    ),
    "mwt": ("mwt_expander", _CONLLU + " --gold_file {data}/conllu --dict_only"),
    "pos": (
        "tagger",
        f"{_CONLLU} {_SMALL} {_NO_DROPOUT} --max_steps 99 --eval_interval 99 --lr 0.03 "
        "--word_cutoff 0 --deep_biaff_hidden_dim 16 --composite_deep_biaff_hidden_dim 8 "
        "--tag_emb_dim 8 --no_second_optim",
    ),
    "lemma": ("lemmatizer", _CONLLU + " --dict_only"),
    "ner": (
        "ner_tagger",
        f"--train_file {{data}}/entities --eval_file {{data}}/entities {_SMALL} {_NO_DROPOUT} "
        "--max_steps 99 --eval_interval 99 --optim adam --lr 0.05",
    ),
}


def build(folder):
    """Fill `folder` so that `stanza_models` can name it, and return it."""
    import torch

    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as data, contextlib.redirect_stdout(io.StringIO()):
        _write_training_data(Path(data))
        for processor, (module, options) in _TRAINING.items():
            import_module(f"stanza.models.{module}").main(
                [option.format(data=data) for option in options.split()]
                + ["--save_dir", str(Path(folder, "en", processor)), "--save_name", "tiny.pt"]
                + ["--shorthand", "en_tiny", "--cpu"]
            )
    english = {processor: {"tiny": {}} for processor in _TRAINING}
    english["packages"] = {"default": dict.fromkeys(_TRAINING, "tiny")}
    Path(folder, "resources.json").write_text(json.dumps({"en": english}))
    return folder


def _write_training_data(folder):
    conllu, ends, entities = [], [], []
    for text, annotation in SENTENCES.items():
        rows, marks, number, end = [f"# text = {text}"], ["0"] * len(text), 0, 0
        entities.append([])
        for token in annotation.split():
            words = [word.split("/") for word in token.split("+")]
            surface = "".join(word[0] for word in words)
            end = text.index(surface, end) + len(surface)
            # The tokenizer's labels: 1 ends a token, 2 a sentence and 3 a token of several words.
            marks[end - 1] = "3" if len(words) > 1 else "2" if end == len(text) else "1"
            entities[-1].append({"text": surface, "ner": words[0][4]})
            if len(words) > 1:
                rows.append(f"{number + 1}-{number + len(words)}\t{surface}" + "\t_" * 8)
            for form, lemma, upos, tag, _ in words:
                number += 1
                rows.append(f"{number}\t{form}\t{lemma}\t{upos}\t{tag}\t_\t{number - 1}\tdep\t_\t_")
        conllu.append("\n".join(rows))
        ends.append("".join(marks))
    for name, blocks in {"text": SENTENCES, "ends": ends, "conllu": conllu}.items():
        (folder / name).write_text("\n\n".join(blocks) + "\n\n")
    (folder / "entities").write_text(json.dumps(entities))
    (folder / "contractions").write_text(json.dumps([[["don't", ["do", "n't"]], 1]]))
