"""The words that tell an abbreviation's period from a sentence's. All are in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Something always follows these.
LEADING = _words("""
    mr mrs messrs mme mlle mmes e.g i.e eg cf vs v viz approx incl excl esp a.k.a w.r.t
    z.b d.h u.a bzw vgl ggf inkl bspw sog evtl hr hrn sra srta dra dott p.ej mevr dhr
    т.е т.к напр ул проф акад тов св им डॉ प्रो श्री د أ
""")

# These usually stand before a name, and end a sentence only before a word that opens one.
TITLES = _words("""
    ms mx dr drs prof profs st ste sts mt fr rev revd hon gen lt col maj capt cpt cmdr cdr sgt cpl
    pvt adm brig gov sen sens rep reps pres supt insp det amb atty asst assoc msgr wm chas thos
    dept mfg univ inst natl intl acad sci proc soc phys chem biol psychol comput ann conf trans
    ed eds cir ct supp stat fed civ crim app dist cong sess reg const ch ing sig avv mag dipl г с д
""")

# These close a phrase, so a capital after one usually opens a sentence.
TRAILING = _words("""
    etc al inc ltd co corp bros plc llc jr sr esq ph.d a.m p.m ave blvd rd hwy ln sq ft yd mi
    oz lb lbs kg km cm mm hrs mins secs yr yrs tsp tbsp ibid misc govt mgmt assn resp
    calif fla mich conn colo ariz tenn okla wis minn ala ont usw mio mrd т.д т.п др гг руб коп
    тыс млн млрд
""")

# These are abbreviations before a number. Several are also ordinary words.
BEFORE_NUMBERS = _words("""
    no nos nr núm fig figs tab tbl eq eqs eqn p pp pg vol vols chap chaps sec sect art arts para
    paras pt ref refs ver op ex ext tel apt rm est ca c b d fl min max avg abs abb bd pág cap
    rs dkk thm def prop alg jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu
    thur thurs fri sat sun id с стр рис табл см гл
""")

ABBREVIATIONS = LEADING | TITLES | TRAILING | BEFORE_NUMBERS

# Capitalised, these open a sentence: they are hardly ever a name.
OPENERS = _words("""
    a an the this that these those there here it its he she they we you i his her their our my your
    who what when where why how which whose whether if although though because since while whereas
    as after before once until unless and but or nor so yet however then thus therefore hence
    meanwhile moreover furthermore nevertheless instead still also now today yesterday tomorrow
    later soon next finally first second perhaps maybe sometimes often never not no yes please
    in on at by for from with without to of about over under between among during despite
    according through within all any some many most much more few several each every both either
    neither none nobody nothing everyone everything everybody someone something anyone one two
    three other others another such only even just is are was were did does have has had could
    would should let
    der die er sie es wir ich ein eine dann il elle ils nous ella
    он она они это мы
""")

# Capitalised, these carry on after an abbreviation: "6 p.m. Monday", "Acme Inc. Chairman".
CONTINUATIONS = _words("""
    monday tuesday wednesday thursday friday saturday sunday january february march april may june
    july august september october november december jan feb aug sept oct nov dec
    eastern central pacific mountain local gmt utc bst cet jst est edt cst cdt pst pdt et pt
    ceo cfo chief chairman president vice director executive board day boulevard avenue street
    drive memorial center high ltd inc co corp nw ne sw se suite pictures
    congress marines forces airways airlines news states affairs embassies olympics nationals
""")

# A single letter after one of these is a label, not an initial.
LABELLED = _words("""
    vitamin plan appendix annex exhibit type group grade class figure table section part option
    model phase block building gate platform hepatitis war series level category point room
    schedule unit wing row size team letter factor
""")

# A line that ends with one of these is not finished.
DANGLING = _words("""
    a an the of to in on at by for from with and or but nor as that than into its his her their
    our my your is are was were be has have had which whose between including said
""")

SPEECH_VERBS = _words("""
    said says asked asks cried shouted replied answered exclaimed whispered yelled called demanded
    muttered murmured screamed snapped added wondered inquired roared gasped growled repeated
""")

# German writes an ordinal as a number and a period.
BEFORE_ORDINALS = _words("am im vom zum zur beim der die das dem den des ihr ihren sein seinen")
AFTER_ORDINALS = _words("januar februar märz mai juni juli oktober dezember jahrhundert")
