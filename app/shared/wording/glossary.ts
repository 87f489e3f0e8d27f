// The importer reads English, and other languages by putting their words into English first. A line is
// `English = Spanish ; French ; German`, each a regular expression of whole words, in lower case and without accents.
// The longest match wins, and then the earliest line. Tests hold this to the catalogues' headings and orders.

export const GLOSSED = ['es', 'fr', 'de'] as const;

export const GLOSSARY = String.raw`
= se|los(?= \S*\d)|la suma de ; de(?= £)(?<=herit\w+ de)|la somme de|(?<=\d )fs?|f(?= \d) ; (?<=\d )ein|(?<=(runden?|zuge?|mal) )aus|(?<=\d )dm
name = nombres? ; noms?|intitule|libelle ; namen?|bezeichnung
title = titulo ; titre ; titel|uberschrift
text = texto|descripcion|mensaje|contenido ; textes?|description|message|contenu ; text|beschreibung|inhalt
action = accion|efecto ; action|effet ; aktion|wirkung|effekt|anweisung
type = tipo|clase|categoria ; type|genre|categorie|nature ; art|typ|kategorie
position = posicion ; position|emplacement ; position
number = numero|n°|num|no(?= $)|orden ; numero|n°|ordre ; nummer|nr
id = id ; id ; id
group = grupos?|barrio ; groupes?|quartier|famille ; gruppen?|viertel
colour = colou?r ; couleurs? ; farben?|farb
price = precios?|valor ; prix|valeur|tarif ; preise?|wert
cost = costes?|costo|cuestan? ; couts?|coutent|coute ; kosten|kostet
purchase = compra ; achat ; kauf
build = construccion|edificar ; construction ; bau
base = base|basico|solar|sin (casas|edificar|construir) ; base|(terrain )?nu|sans maisons? ; grund|basis|unbebaut|ohne haus(er)?
whole = completo|entero ; complete?|entier ; komplett\w*|ganze[rn]?|volle[rn]?
rent = alquiler(es)?|rentas? ; loyers? ; mieten?|miet
mortgage = hipoteca ; hypotheque ; hypothek(en)?
amount = importe|cantidad|monto|dinero ; montant|somme|argent ; betrag|summe|geld
copies = copias|ejemplares ; exemplaires|quantite ; anzahl
deck = mazo|baraja|monton ; pioche|paquet|pile ; stapel|deck
card = cartas?|tarjetas? ; cartes? ; karten?
board = tablero ; plateau ; spielplans?|(spiel)?bretts?
notes = notas ; notes|remarques ; hinweise|notizen|anmerkungen
total = total ; total ; gesamt
currency side = posicion del simbolo ; place du symbole ; position des wahrungszeichens
currency = moneda ; monnaie|devise ; wahrung
before = antes|delante ; avant|devant ; davor|vorne
after = despues|detras ; apres|derriere ; danach|dahinter|hinten
salary = sueldo|salario ; salaire ; gehalt
bail = fianza ; caution ; kaution
backdrop = fondo ; decor ; kulisse|hintergrund
town = villa ; bourg ; marktstadt
seafront = paseo maritimo ; front de mer ; promenade
railway = ferrocarril(es)? ; chemin de fer ; eisenbahn
sands = arenal ; plage ; sandstrand
crescent = media luna ; croissant ; halbmond
pier = muelle ; jetee ; seebrucke
multiplier = multiplicador(es)? ; multiplicateurs? ; faktor(en)?
yes = si(?= $) ; oui|vrai ; ja|wahr
square = casillas?|espacios? ; cases? ; feld|feldern?|feldes
street = calles?|avenida ; rues?|avenue ; strassen?
property = propiedad(es)?|terrenos? ; proprietes?|terrains? ; grundstucke?s?
station = estacion(es)?|tren ; gares? ; bahnhof(en?|s)?
utility = companias?|servicios?( publicos?)? ; compagnies?|services? publics?|services? ; werke?|versorger|versorgung
water = aguas? ; eaux? ; wasser
power = electricidad|electrica|luz ; electricite|electrique ; elektrizitat|strom|kraft|e(?= werk)
house = casas? ; maisons? ; haus|hausern?
hotel = hotel(es)? ; hotels? ; hotels?
tax = impuestos?|tasas? ; taxes?|impots?|surtaxe ; steuern?
start = (casilla de )?(salida|inicio) ; (case )?depart ; los|start
jail = carcel|prision ; (case )?prison ; gefangnis|knast
visiting = visitas? ; visite ; besuch
free parking = (parking|aparcamiento|estacionamiento|parque|parada)( gratuito| gratis| libre)? ; parking( gratuit)?|parc gratuit|stationnement gratuit ; frei(es)? parken|parkplatz
pot = bote( del aparcamiento)? ; cagnotte( du parking)? ; (parkplatz )?topf|mitte
pot luck = tombola ; tombola ; wundertute
opportunity knocks = oportunidad ; aubaine ; gelegenheit
community chest = (caja|arca)( de( la)?)? (comunidad|comunal)|comunidad ; caisse( de( la)? communaute| commune)?|communaute ; gemeinschaft
chance = suerte|casualidad|fortuna|sorpresa ; chance ; ereignis|chance
light = claro|cielo ; claire?|ciel|pale ; hell|himmel
dark = oscuro|marino ; foncee?|nuit|marine ; dunkel
light blue = celeste ; azur ; azur
brown = marron|cafe ; marron|brune? ; braun
blue = azul ; bleue? ; blau
purple = morado|purpura|violeta|lila ; violet(te)?|mauve|pourpre ; lila|violett
pink = rosa|rosado|fucsia ; rose|fuchsia ; rosa|pink
orange = naranja ; orange ; orange
red = rojo ; rouge ; rot
yellow = amarillo ; jaune ; gelb
green = verde ; verte? ; grun
turquoise = turquesa ; turquoise ; turkis
gold = dorado|oro ; dore ; gold
grey = gris ; gris ; grau
black = negro ; noir ; schwarz
white = blanco ; blanc ; weiss
pay = pag(as?|ar|uen?)|abon[ae]|entreg[ae]|da|debes? pagar|pierdes?(?! \w+ turno) ; pa[iy]e[sz]?|payer|verse[sz]?|donne[sz]?|regle[sz]|perd(s|ez) ; (be)?zahl(e|st|en)?|gib|geben|verlierst
collect = cobr(as?|ar|e)|recib(es?|ir|a)|ganas?|heredas? ; rec(ois|evez|evoir)|touche[srz]?|gagne[sz]?|herite[sz]?|encaisse[sz]?|empoche[sz]? ; erhalt(e|st|en)|bekomm(st|en)|kassier(e|st|en)?|gewinn(st|en)|erb(st|en)|zieh(e|en)?(?=( [^ .,]+)* \S*\d ein )
have won = has? ganado ; (as|avez) gagne ; gewonnen
gives you = te (dan?|pagan?|devuelve|regalan?)|debe (darte|pagarte) ; (doit )?(te|vous) (donne(nt|r)?|verse(nt|r)?|rembourse(nt)?|rapporte|offre(nt)?) ; (zahl|schenk)(t|en) (dir|ihnen)|(gibt|geben) (dir|ihnen)
miss = pierdes?(?= \w+ turno)|perder ; (passe[sz]?|saute[sz]?)(?= \w+ tours? ) ; setz(e|t|en)?|aussetzen
pass = pasas? por|pasar por|pases? por ; passe[srz]? par|franchi(s|ssez) ; (geh(e|en)?(?= nicht))|uber(?= (los|start) )
if you pass start = ; ; (wenn|falls) (du|sie) (dabei )?uber (los|start) (komm|geh|zieh)(st|en)|kommst du (dabei )?uber (los|start)
do not pass = (no|sin) (pases?|pasar) por ; ne (passez?|franchis(sez)?) pas( par)?|sans passer par ; (geh(e|en)?|zieh(e|en)?)( sie)? nicht uber
do not collect = (no|sin|ni) (cobr(es?|ar)|recib(as?|ir)) ; ne (touchez?|recois|recevez) pas|sans (toucher|recevoir) ; zieh(e|en)?( sie)? (nicht|keine)
with no salary = ; sans salaire ; ohne gehalt
advance = avanz(as?|ar)|avance|adelanta(te)? ; avance[srz]? ; ruck(e|en)?( sie)? vor
move back = retroced(es?|er|a)|regres[ae]|v(uelv[ea]|olver) ; recule[srz]?|retourne[srz]?|reviens|revenez ; kehre? zuruck
move to = ; rend(s toi|ez vous)(?! (a|au|aux|en|sur|directement|jusqu) ) ; mache? einen ausflug (zu[mr]?|nach)
move = ve(te)?|vas?|vaya|ir|dirigete|coloca(te)?|coloquese|muevete ; vas?|alle[rz]|rend(s toi|ez vous)|place(z vous| toi) ; geh(e|en|st)?|ruck(e|en)?|zieh(e|en)?|begib dich|begeben sie sich|fahre?
move directly to jail = ; ; (begib dich|begeben sie sich) direkt dorthin
draw a = (saca|coge|toma|roba) una ; (tire|pioche|prend)[sz]? une ; (zieh(e|en)?|nimm|nehmen)( sie)? eine
forward = (hacia )?adelante ; en avant ; vor|vorwarts|weiter
back = (hacia )?atras ; en arriere ; zuruck|ruckwarts
directly = directamente|directo ; directement|tout droit ; direkt|sofort
nearest = proxim[ao]|siguiente ; prochaine? ; nachste[nms]?
nearest station = estacion mas (cercana|proxima) ; gare la plus proche ;
nearest utility = (compania|servicio( publico)?) mas (cercan|proxim)[ao] ; (compagnie|service public) l[ae] plus proche ;
turn = turnos?|rondas? ; tours? ; zuge?|runden?|mal(?= aus)
a turn = ; ; einmal(?= aus)
get out of jail free = (quedas?|sal(es|ir|ga)?) (libre|gratis) de la carcel( gratis)?|sal(ir|ga)? de la carcel( gratis)?|guarda esta carta( y usala)? para salir de la carcel ; (vous etes |tu es )?liberee? de prison|sor(s|tez|tie|tir) de prison( gratuite(ment)?| sans payer)?|garde cette carte pour sortir de prison ; (du kommst|sie kommen) aus dem gefangnis frei|(gefangnis )?freikarte|behalte diese karte , um aus dem gefangnis freizukommen
keep this card = (conserva|guarda) esta (carta|tarjeta)( hasta [^.]*?(necesites|utilizada|uses|vendas))?|esta (carta|tarjeta) puede [^.]*(conserva|guarda)[^.]*(?= \.| $) ; (conserve|garde)z? cette carte|cette carte peut etre conservee( jusqu [^.]*(utilisee|vendue))? ; behalte diese karte|diese karte (muss|kann) (behalten|aufbewahrt) werden( , bis [^.]*wird)?
nothing happens = (en el tablero )?no (pasa|ocurre) nada ; (il ne se passe rien|rien ne se passe)( sur le plateau)? ; (auf dem spielplan )?(passiert|geschieht) nichts|nichts (passiert|geschieht)
2 times the rent = el doble del? alquiler ; (le )?double (du )?loyer ; (die )?doppelte miete
times = veces ; fois ; fache|mal
dice = dados?|tirada ; (total des|les|des) des|(le|un) de(?= \.| ,| et| $) ; wurfs?|wurfel|augenzahl
rent x = alquiler multiplicado por ; ;
dice x = tirada multiplicada por ; ;
fine = multas? ; amendes?|contravention ; strafe|bussgeld|strafzettel
fees = gastos|facturas?|cuota|matricula|honorarios|poliza ; frais|note|facture|honoraires|police d assurance ; gebuhr(en)?|rechnung|schulgeld|beitrag
dividend = dividendos?|intereses|premio|herencia ; dividendes?|interets|revenu annuel|heritage ; dividende|zinsen|erbschaft
bank = banca|banco|hacienda ; banque|contributions ; bank
bank error = error (de la banca|del banco|bancario) a [ts]u favor ; erreur de la banque en (ta|votre) faveur ; bank ?irrtum zu (deinen|ihren) gunsten
it is your birthday = (hoy )?es [ts]u cumpleanos ; c est (ton|votre) anniversaire ; (es ist dein|du hast) geburtstag
repairs = reparaciones|danos ; reparations|degats|(vous etes|tu es) impose pour les reparations de voirie a raison de ; reparatur(en)?|schaden
each player = cada uno de los demas jugadores ; chacun des autres joueurs ; allen?( anderen)?(?= (je|zahlen|schenken|geben) )
player = jugador(es)? ; joueu(r|se)s? ; (mit)?spielern?
rival = rival(es)?|vecin[oa]s?|alguien|oponentes?|adversarios? ; adversaires?|voisine?s?|quelqu un ; gegnern?|nachbarn?|jemand(em|en)?
each = cada( uno)?|tod[oa]s ; chaque|chacun|tous|toutes ; jede[mnrs]?|allen?|je(?= \S*\d)|jeweils
per = (?<=\d )por(?! (el|la|los|las|[ts]us?|una?|cada|\w+[aei]r) ) ; (?<=\d )par ; pro|je
if = si|cuando|salvo|solo|excepto|a menos que ; si|s(?= ils? )|quand|lorsqu(e)?|sauf|seulement|sinon ; wenn|falls|sofern|sonst|nur|ausser|wer
roll again = (vuelve a|vuelva a) (tirar|lanzar|jugar)|(tira|lanza|juega) (de nuevo|otra vez) ; re(joue|lance)[sz]? ; noch ?(ein)?mal|erneut
roll = tir[ae]|lanz[ae]|saca ; lance[sz]?|fais(?= un (\d|double)) ; wurf(le|ele?|eln|elst)
double = dobles?|triple|mitad|duplica ; doubles?|triple|moitie ; doppelt\w*|verdoppel\w+|pasch|halfte|zweimal
choose = elige|escoge|canta|baila|adivina|responde|vende|intercambia ; choisis(sez)?|chantez?|dansez?|devinez?|reponds|vend(s|ez)|echangez? ; wahle|singe?|tanze|errate|beantworte|verkaufe|tausche
own = tienes?|tengas|poseas|posees? ; possede[sz] ; besitzt|besitzen
not = no|sin|nunca ; ne|pas|non|sans|jamais ; nicht|kein\w*|nein|ohne|nie
you = usted ; tu|vous( devez)? ; du( musst)?|sie
your = [ts]us? ; ton|ta|tes|votre|vos ; dein\w*|ihr\w*
the = el|la|los|las ; le|la|les|l ; der|die|das|den|dem
a = una?|uno ; une? ; ein(e[mnrs]?)?
2 = dos ; deux ; zwei
3 = tres ; trois ; drei
4 = cuatro ; quatre ; vier
5 = cinco ; cinq ; funf
6 = seis ; six ; sechs
10 = diez ; dix ; zehn
to the = al ; (jusqu )?aux? ; (bis )?(zu[mr]|ins|ans|aufs)
to = a|hasta|hacia|en ; (jusqu )?a|en|sur|vers|dans ; (bis )?(zu|auf|an|in|nach)
of the = del ; du|des ; des|vom|am
of = de ; de|d ; von|aus
for = por|para ; pour ; fur|wegen
with = con ; avec ; mit|bei
is = es ; est( de)? ; ist|betragt
and = y ; et|puis ; und|dann
or = o( bien)? ; ou( bien)? ; oder
`;
