// Written by `npm run search:look-alikes`. docs/search.md credits the word lists that it reads.

/** Stems of real words that are a typo or a sound away from a word of the lexicon. */
export const LOOK_ALIKES = `
abajoue abatteur abbevillien abhor abilitie able ablegat ablette aboiement abominable abordage
abouch aboutement abrasion abre abridge absorbe absorbed absorbent absorbeur accept accessoirise
accion accompaniment accorde accorded accorder according accordoir accore accort accosting
accountancie accounted accueille accueilli acercarte acerque acquet acteur adapted addison additif
adhesivite adio adopter aerass affaitement affermage affichait afficher afford afforded affreteur
affrich affriole affublement affusion affuteuse afresh agalla agarrate agarren agenouilloir agente
aggravate agile agilite agiss agissent agosto agrafass agreass agregat agress agriculture agrile
aguantar aguicheur aiguillage aiguillat aiguilletass aiguillete aiguilleur aiguise aiguiseuse
aiguisoir aille ailleur aimantation aire airier aisselle ajour alaire alarma alarmed albania
albaraka albeit alberge albin albugo alcade alegra alemana alesass algarade algebra alienass
alienataire alienateur alienation alimenta alimentar alimentass alimenter alimento alise alitass
alitement alla allay allegi allegiance allegiss alley alliace allie alligator allonge allumass
almassira aloof alourdi alpestre altar alter alterass altere altered alternat alternate alternated
alternatelie alternation alterne altier altiere altitude altura alumineu amanda amante ambulacre
ambulancia ambulancier ambulante amende amendement ameubli amortiss amounting ample ampliation
amplie amplifie amplified anciennete ancient ancienter andar andouiller androide aneanti aness ange
angel angele angled angler anglet anglicise anglophile anglophobe anglophobie angor anguille
animale anomal anonnement antena antennae anthill antic antichambre antienne antiquaire antiquate
antiquated antiqued antiquing antiquitie apagar aparte apesta apostar apostat apparat appareille
apparel apparent apparentement appariement appartenant appartient apparu appat appeal appear
appelant appelante appele appelle appellent applicator applie appliquer appontement apport
apportent apporter appraisal appret aprisa apuesta apunto apurement arabi arabia arable arana
arbore arcane arch arched archere archerie archet architecture arcon ardent arena arete argente
argenteur argentifere argentin argentina argentine argentite argenture argileu argon argotique
ariette armand armateur armoise armorie aromatic aromatique arpent arpete arrange arresten arresto
arrete arriba arroch arrosass arroseuse arruino ascensor ascent asegurate asesor ashing asistente
asleep aspirant aspirass aspiration aspiratoire aspired aspirine assassinat assassine assesseur
assessing assessment assessor assiss assistanat assistance assistass assisting assommant assommante
assurass assurer aster astique astral astrale astray astre asustar asylum ataca atele athematique
atomise atonement atour atra atrape attach attelass attele atterrage attique attirante attirer
attrapade attrapage aubere aubergine auction audible audiophone augurass australe australia
australie autoberge autobiographique autocollante autocratic autodestructeur automatico automation
automatise automatisme automobiled automoteur autopompe autorail autour avalise avarie avermaete
avertie aviaire aviatrice axiomatic baan babe babied babier babillard babine backer backing
backpacked backspace backstage bacon bacterie bacterien badder bade baffled bagarre baggage baggie
baguage bahr baie bail bailarin baille baillon bajo bake baking baladeuse balafon balafre balaie
balanced balancier balancine balane balayeur balconnet balder bale bali balia ballant ballante
ballass balled ballena ballerina ballonnet balloon ballot ballroom balon bamboo banale banana
bancable bancaire banch banda banded bandie bando bang banker banking banlon banne banned bannette
banni bannie bano banquet banquetass banquete banqueted banquiste banter bantou baquete baquette
baraka baraquass baraque baraterie barbecued barbed barbele barbelure barbet barbette barbier
barbing barbue barbule bard bardeau bare bared barer barete bargainer barging barillet baring
bariolage barka barked baronnass baroque barquette barra barred barren barri barrie barriga barril
barring barro barter baryon basane basculass baseball basest basilical basked basking basque
bassatine bassess basset baston bat bateleuse bateria bath batha bati batman baton batonne
batonnier batte batter battering battle battu bauge bavette bazaar bazar bead beaded beaker bean
beant beante bearable beard bearded bearer beass beast beate beaten beautifie beber bebida became
becque becquete becquette bedane bedclothe bedded bedder beech beeper beet beetling befall befell
beg began beggar beggared begue beigne belant belante belass belated belie belied belief beliere
bella bellatre belled belleza bello bellow belong below bender bendiga beneath benet benit benite
bennie bent benzine beotien bequette bereft berge bergere berlin berlingot berme bernass berried
bert berth besame beset beside bested bestia bestiaire bestiole bet beta beth betoine beton betonne
betray bettana bette better between beylisme biberonne bicicleta bicycled bidule bienvenue biest
biffe bigarre bigue bijoutiere bilan bilass bileuse bill billar billboard bille billed billete
billette billon billot bind binder binette binoclard binoculaire bipenne bique biquet birch
birdcage birded bise biset bistouille bite bittass bitte bitten bitter bitterlie blackbird
blackmail bladder blague blake blamer blanca blanchatre blanchi blanchissante blanco bland blander
blank blanked blanker blankest blanketed blanquette blason blasonne blatere blatte blaze blazed
bleak bleaker bleat blend blende blended blese blesite bless blette blettiss bleuatre bleuet bleui
bleuie bleuiss bleutass bleute blinded blinder blindest blindfolding blink bliss blither blok blond
blonde blonder blondi bloodie blossom blotter bloused blow bluebell blueberrie bluebird
blueprinting blunder blunt boar boast bobard bobonne boca bocard boch bock boded boding bodyguard
boeing boess boete boette bog bogie bogu bogue boiled boitass boiteu boitille bolet bolier bollard
bolster bolted bomb bombe bombed bombero bonbon bonde bondelle bondonne bondre boning bonita bonite
bonito bonneteau bonnette bonte booed booing bookshop boom boorish boost boosted boote booth
bootlegging borate bordage borderline bored boring borique bornass bornoyass borrow bosquet
bossette bossue boston botch bote both bother botin boton botone bottass bottele botteleur bottelle
bottier bottin bottled botulique boucane bouch bouclier boudoir bouge bougeotte bougon bougre
bouillant bouilleur bouillie bouillonne bouillotte boulange boulangere boulass boulet boulin
boulonnerie boulot boume bounce bounced bouquetin bouquine bourgeoi bourrach bourrade bourre
bourrette bourrich bourriquass bourrique bourru bouse bousille bousin bout boute bouteiller
bouteillon bouterolle boutiquier boutonne boutonniere bovine bowed bowel bowing bowler boxeur
boyard braced bracketed bracte brad bradage brade braid braided braillard braise braked braking
branch brancher brande brandi brandie braquass braque braquet brase brash brasil brasille brassie
brassin bravach brawn brayed breaded break breath breather brech brechet bred breed brelan brele
brelle breme bresil bresille brett briard bricolass bricole bridge brie briguass brigue brilliant
brime brin brindo brioch briquass briquetass briquete briquette briser brisque bristling britch
broach broad broc brochet broiler broke broma bromea bronch brook brooked broquette broth
brotherlie brou brouet brouss broussin brout broutille brow bruce bruch bruise brulant brulante
bruniss brussel buch bucher buchette bucked budd budded buddie budge bueno buff buffed buffer
buffett buffle bug buggier bugler bulbille bulgare bulldoze bulldozed bulle bullet bulletin bulleu
bulleuse bummer bumped bumpier bunch bundle bungle burette burgau burger burinass burine burn
burned buron burred burro burrow buscaba buse bush busie buss bust buste butchered butcherie butin
butine butler butt buttass butte butted buttercup butterie butterscotch button buzz cabale caban
cabe cabina cabled cabot cabriole cached cachent cacher cachete caching cachot cacti caddied cade
cadera cadie cadmie cadran caen caer caera cafard cafeiere cafetan cafetier cagier cagnard cago
caillebotte cailletass caique caisserie calandrage calandreur calass calcin calculate calculated
cale calier calin calisson callar calle calotte calque calvo camara camard cambre cambriole came
camina camino camione camionne camisa campanile campass campe camped campeur canale canarde
canardeau cancer canch candi candid candide candied candled cane canin canine caniss canker
cankering canned cannelier cannie cannon canoed canone canoniale canope canote canta cantar
cantering canton cantonale cantonne cantre canule canyon capelage capelet capeline caper capered
capering capillarie capillarite capitaine capitole capitoline capitonnage capitulaire capote
capping caprier capselle capsula capsulage capsulaire capsuled captass captateur captivant
captivass captivate captive captor captura capture capuce capuchonne caque caquette carabe carabin
carabinier caravana caravanage caravanier carbon carbureacteur carcaille carcan carde cardon care
career careering careme carenass carencass carene carga carlier carmen carnage carnation carne
carnier carnifie caro carottier carpe carped carpelle carpentered carpentrie carpeted carpette
carping carre carrelass carrele carrelet carrelle carretera carriage carrie carried carriere
carriole carross carta carted cartel carter cartera cartilage cartonnier cartwheel carver casaque
cashiered casi casino caso casseroled cassette cassier casson caster castle casuallie cataclysm
catalyse cater catered catfish catherine cation causette causs cautionne cavaliere cave ceinturage
ceinturon celass celeri celerie cellar celle cellier cellophane cemente cenar cendre centaine
centrage centrallie centrass centrifuge centrifugeass centrifugeur centro cenure cepe cerame cerat
cerisier certain certe cess chable chained chaire chairman chairmen chaisier chaisiere chalice
chalit chalut chambarde chambrass chambrette chambrier champan champing champion chancel chancelier
chanceliere chancing chandail chandeleur chandelle chandler changeant changer changeur chant
chantal chantant chantante chante chanter chanting chao chap chape chapeautass chapeaute chapel
chapiteau chapman chapon chapping char charbonne chardon chargeass charged charging charitable
charite charle charlotte charme charmeur charmeuse charnel charnue charpente charpentier charrete
charretier charretin charreton charrie charron charruage chart charte charter chartering chartreuse
chartrier chase chasseuse chaste chatain chateau chatie chatoie chatre chatted chatter chattered
chattering chattie chau chaudeau chauffant chauffass chauffeured chauffeuse chaufour chaulage
chaule chaumiere chaussant chaussante chausseur chauve chaval chebec chech check cheek cheerie
cheesecloth cheesed cheire chemin chemisage chemisiere chemist chen chenal chenet chenil cherchent
cheri cherif cherot cherre cherrie cherte chet chevale chevalerie chevalier chevaline chevelu
chevillard cheville chevretass chevrette chevriere chevrote chewie chiale chica chich chichi
chickened chico chicot chie chiefer chiendent chienlit chierie chiffonne chiffonniere chiffreur
chili chilienne chime chin chipie chipper chipping chiton chochotte chock choir choking chomass
choppe chopped choppered choppering choppier choque choreute chortled chouette chuck chum church
chyle cible cicatriciel cicatricule cicatrise cicatriz cidre cien cille cima cimente cindie
circuited circuito circuitou circuitrie circular circularite circulass circulate circulatoire cirre
cistre cita citadin citattrice citon citron citronne clack clairette clamber clamping clanging
clapier clapper claquante claquet clarine clarte clase clasp classie classroom clattering clave
clayere claymore clayon cleaned cleanlier cleanser cleansing clearer clearing cleaved cleaver
cleaving clement clericale click cliente clignotante clignotass climax climbed clime clipped clique
cliquette cliss cloch clockwork cloisonne cloque closed closer closest closure clot clothed
clotting cloutard cloutass cloute clover clubhouse cluck clutching clutter coagulateur coaling
coarse coaxiale coch cocher cock cocker cockerill cocking cocon cocoon codetenue codirecteur codon
coffer coffin cofre coiffass coiffe coiling coincement coking colchon cole colegataire colgar colic
collage collante collation collecteur collet colletass collete colley collie collocation coloca
colombage colombier colombine colorisation colvert comateuse combien combinacion combination
combined combiner combing comblement comercial comerciale comete comi comice comico comite commence
commencer commentateur commerage commercialise commerciallie commere commodore commutable commuter
compacite compacter compagnie compania companion comparabilite comparable comparass comparuss
compassed compatibilite compatiss competass compete competent compilass compiss complacent
complemented completa completar completed completelie completer completest completif completive
completo complex complexe complexite compliment complimente complot complote comploteur comploteuse
comportant comporter composante composass composent composeur composeuse composteur compote
compotier compre comprende comprendo compress compressed compressif compression comptabilise
comptant comptass compter comput computass compute computed comte comtess conard conceal concealed
conceit concentrate concentrated concentration concept concepteur concepto concern concerne
concertation concerte concerted concertino concerto concierne concierto concoction concoure
concourse concouru concourue concret concretion concur condenseur condicione conditioned
conditionne conditionnel conditionneur conducted conductor confection congelado congele congestion
conjuring connect connected connecter connectif connection connective connector connexite conocerte
conque consecration conseille conseillere conseilleur conseillon conservatism conservative
conserver consolateur consoled consolide consoling consone consternation constriction construccion
constructif constructing constructive contactar contacte contacted contacto contained contamine
contender contenir contenter contentieu contentif contenting contentiou contentive contento
contenue continuer contorting contortion contour contract contracte contrebalance contrebatterie
contrevenue contrition controla controlar controleuse controlled convection convencer convencion
convention converge conversar conversation conversed converselie convert converted converti
convertie convertir convertira convertirte convertiss convierte convocation convole cooing cookbook
cooked cooled cooped coopere cooping coopte coordonne cope copier copped copping copte coquelet
coquetass coquette cord corded cordonnet cored corking corn corneille cornet cornichon corollarie
corolle coron coronation coronille corporal corporation corran correcte corrected correcter
correctest corrector corren corroie corrupteur corsaire corse corsete corte cortina cosa cosmic
cosmique costumbre costumed costumier costumiere coteau cotie cotonnier couchass couched couchette
coucheur coucheuse couching coucou coude coudrier coulant coulass couler counted counterbalance
countered counterpart coupass couper couplet courbass courbe courbette coure courette coureuse
courge courgette courir courlieu courrier courrouce coursed courser coursiere courson courte
courthouse courtier courtiere courtoise courtroom courue couse couseuse cousine cousiss coutelier
couteliere couteu couteuse coutre coutume coutumier coutumiere couture couve couvent couverte
couvreuse couvru couvrue cove covert cradled crafted craftier craille cram crame cramique cramping
cramponne cramponnet cran craned craneo crante craquette crate crater cratering crave crawle craze
crea creacion creame creamie crear creating creatinine creative creatrice crecer cree creeme creep
creera crema cremating cremation cremeu cremiere crene crepi crepie crepu crepue crete cretine
cribbed crime criquet cristale crooking cropping croquante croque crotch crouch croupe croupiere
crow cruch cruciale cruciallie crue cruise cruised crunch cruz cruza cruzo crystal cuanta cubass
cubo cuiller cuire cuisinass cuiss cuissard cuissot cuivreu culeron culling culottage culottier
cumul cumule cura curass curatrice curbing curdling curing current curse curseur cursing curtail
curtained curter curving cushioned cuter cuvass cycled cylindrage cylindraxe cylindreur daga dahir
damned danger dangle darse dartrose deafer deal dealt deambule dear dearer debach deballage debande
debarde debardeuse debatteur debbie debere debil debile debitant debitante deblayage debo debouille
debroussaillass debroussaille debutante decalaminass decalamine decale decalque decapeuse decati
dech decia decideur decimation decimetre decir decking decochass decoction decoder decodeuse
decollation decoloration decorate decorated decorating decore decoupe decoupeur decouple decoupoir
decoupure decoyed decrotteur dedorass dedoublage deer defecto defende defended defenderse defendeur
defendre defenseur defere defeutre deflecteur defoncass defonce defroiss defter degrisement dehaene
dehor dehouille dehydrate dehydrated deign dejen delibere deliver delivered delivering delivre dema
demand demanda demanded demandent demander demandeur demandeuse demange demarcheur demarqueur
demarre demarrer demeaned demenage demeuble demotique demouchette denial denotation dentale
dentelaire dentele dentellier dentelure deodorante depaillage depannass depanne depanneur depavage
depeceur dependeur dependeuse depenser depile depit deplantage depliage deplu deport deportation
depose depote depouille depressing depriving depto deraie deraille derase derek derive deriving
derme dernie derogation derouille desaffection desengagement deserteur deshumidifie deshydrate
designe designed desodorisante desodorisass desossement despot dessin dessiner destructure
detacheur detartreur detecte detected detecter detelle detendue detenteur deterreur detonateur
detonation detonator detournement detracteur detruit dette develop developed developpe developper
devet devoid devoie devorant devorateur devour devouter diable diabolo diagnosi diagnostico diana
diapre dicing dieron diese diffuse diffused diffuser diffuseuse digamo digan digitale digitallie
digressing diking dill dimple dindonne dine dined dinning diour dira dire directe directed directer
directest director direr discover discovered discovering disette disguise disjoncte disown
dispensarie dispense dispensed disperse dispersed displayed disposer dissecteur dissenter
dissequass dissone distribuer distribute distributed distributor ditch dive diver divide divided
divin divina divine diviner divino dizain dizaine djinn dobla doble doce docked dodgeball dodged
doer doge dogger doghouse dogmatique dole domestique dominique donataire donde dondon done doorman
doormen doorstep dorass doreuse dorsal dorsalgie doss doublage doucement doucette doucheuse douelle
doug douillet dour douro doutass doute douzain douzaine dozen drama drapeau drave drawn drenne
dressed dresseur dressie dressier drie drier drille driss drivel driven droll droned dronte dross
drove drown drowse drummer drumstick ducal ducat duch ducking duerma duet duite dulce dumpie dunde
dupeuse dupliquass durass duress durete durion durit duro dusted dustie dustier dutch duvete dwell
dying dynamo earning easel eastern ebarboir ebattu ebauch eblouiss eboss ecale echafaudass
echafaude echappe echappent echar echarde echare echarle echarme echarne echarnement echarte
echaudage echauffant echauffante eche echenille echevelle eclairass eclaircie eclaire eclectique
ecliptique ecolo ecoule ecouter ecrie ecrin ecrite ecriture ecrive ecroue ecroui ecroutass ecroute
ecru ecuelle ecule edifie edmond educative effarant effarass efferent effondre effrayant effrene
effritass effusion egalement egalisateur egalise egarass egard egeen egging eggplant egrise elastic
elbeuf elbot elbowed elder eleatique electeur electrica electricallie electrice electricidad
electricienne electricitie electrico electrifie electrise electronic electronicien elementaire
elemental elemento elevador elevate elevatoire elimass eliminar eliminer elisabeth elise elliptic
elonge elopement else emaillage emanch emballass emballe emballotte embattage embelli emblavage
embouch embraque embrayass embraye embuch emiettass emigre emissif emissole emmanchure emmenage
emmerde emottass emotteur emouch emouchet emouleur emouss emparque emplette empli emploie employ
employed employer employeur empress emuss encadreur encan encastrass encire encolleur
encyclopedique encyclopediste endear endoscopie enfante enfer enferrass enfouie enfuie engaine
engeance engin engineered engoule enjoleur enjolive enjolivure enlevage enojar enqueteuse
enracinement enraiement enregistrass enregistre enregistrent enregistrer enroleur enroule
enrouleuse enseignass ensommeille ente entender entendera entendeur enter entera entere enterine
enterinement enterprise entire entra entran entrecote entremise entren entrepont entrepose entrepri
entrepriss entrer entretenue entretoise entrie entro enture enver envia enviar envide envidia
envied envien envieu envine envio envoie envoye epagneul epale epanch epellation epenthese eperlan
eperonnass epervin epeule epiass epic epicurien epie epillet epince epiniere epithet eployass
eploye epluch eplucheuse epluchure epoch eponte epoque epouse epoussete epoussette epuce epurateur
equarri equation equide equille equine equip equipo equipotent equite eran eraser erectrice erigne
errass erre erring erupt escadrille escorte escorteur escot esencial esfera espana espar espera
esperamo esperant espere esperemo esperer espoir essaada essaie essart essentiallie essentiel
essuye estafette estar estara estare estaria ester estheticien estilo estivale estivante estivass
estran estrangement estudio etable etabli etablit etageass etalement etalon etalonne etamine
etampure etamure etang etapa etatique ethnic etiqueta etiquetage etiquetass etiquete etiqueteur
etirass etrangere etroit etron evaluass evener evenness evento eventre eveque ever evitass eviter
evoke evoluass evolue evoquer exagere examene excavate excavateur excision exclusion excretoire
excursionne exercass exercice exercised exerciseur exert exhauss exhausted exhaustif exhausto
exiger exorcise exorcisme exorciste experiment experimental experimentale experimentar experimented
experimento experta expiation expirass expresion expressed expressif expression expresslie extended
extensif extensive extermine extinguish extinguished extorsion extracted extravase extrusion
eyebrow ezzit ezzouhour fabrica fabule facet fach faciale facil factorage factorerie factorial
factoriel factorise facturier faiencier faille fairer fallar falle fallo fallu falsa falser falso
falter fame familiere fancied fancier faneuse farcie fardeau farewell fartass fascie fase fasten
faster father fauchet fayotass fayottass fecial feeler feerie feiner felled feller fellow feminine
fenced fende fended fendeur fendiss fendoir fenestre fenetrage fermage fermat fermente fermented
fermer fermete fermeture fern ferrass ferre ferronniere fertile fertilise fertilite fessu fester
festin feston festoon fetass feuillette fever fewer fiancass fich fichier fielleuse fiere fige
figuline figura figurante figured figurer figuring filamenteu filature file filete fileur fileuse
filiation fill filled filler fillet fillie filou filtrable filtrage filtrant filtrass finer finess
finished finishing finn fir fireproof firm firmament firman firmar firme firmo fiscalise fiscaliste
fished fisherie fishier fissile fist fiston fitter fixer flagrance flair flak flanass flaneuse
flare flashie flattass flatter flatterer flaw flawless flecha fleeter flemme flesh fleure fleurie
flew flinch flippass flirtass flirtation flirteuse flitted flitting flooding flor floss flouass
flour flouring flouse flow flowed flowerie flowering fluass fluate flue fluencie fluet fluor flush
fluted flutter fluvial flying foaled foiled foire foist folatre folded folder foliaire folie foliot
foliotass folle follette follow fonce fonciere fonder fondeuse fondoir fondouk fondre fontainier
fooled footballer footlight footnote footstep footstool footwork forain forass forded fording fore
forego foregone foreign forese foresight forest forget forgo forgone forma formacion formage formal
formatif formel formelle formication formol formole formula formulation formule forte fortraite
fortuite fortunate forure fossilise foster foto foudre foue fouettass fougass fougue fouled fouler
fouleuse founder fourbe fourch fourchet fourgonne fourme fourmille fourne fourniere fourrass fourre
fourreau fourteenth foute fowled frac fracass fragon fraich fraiseuse framed framework franc
francese franch franchi franchie franchise franchised franchiss franci francia francise franciste
francite francoi francophile francophobe francophobie francophonie frank frape frapper frase
fraying freer freeway freeze freighted freighter freine frene freno frente fresh freshen freshened
fret fretille fretin frich fricoteuse fright frigidite frileuse frime frimeuse fringe frio frise
frisette friss frittass froid froidi fromager fromagere froncass fronde frotteuse frouss frown
fruite fruitie fueran fueron fugue fuiste fulled fuller funner furet fureteuse furia furnish furred
furrowed fusel fusilleur fusionne fute fuyard gabare gabarre gabbed gabelle gable gabriel gabrielle
gade gadoue gaffass gagner gaiac gaie gain gained gainier gal galapiat galaxia galbe galet gall
gallium gallop gallup galonniere galop galope galvanisme gamin gamine ganach ganar ganara gand
gandoi gane gantiere gaped gaping garaged garaje garant garass garbage garconnier gardened gardent
garder gardian gardienne gardon garenne garland garlanded garlic garnement garnie garra garret
garrison garrottass garrotte garter gascon gaseou gasket gasolina gass gasto gateu gatine gating
gaufre gaunt gaunter gavage gavass gavel gaveur gayer gazage gazetiere gazeu gazing gazoline
gazometre gazonne geante geint geinte gelass gelded gelure gemela gemelle gemiss gemmage gemmule
genant genass generador generadore generate generated genet genette genie genii geniu gente gentile
genuinelie george georgia gerante gerass gerbant gerbe gerer germain germanophile germanophobe
germen germon gestation gesto ghalef ghallef ghanem gibber gibbered gibbon gibet giboyass gifle
gigotass gill gille gilt ginned girafon giravion girdled girth gitan gitane giton gla glaceu
glaciaire glacier glaisiere glance glande glassie gleam glebe glenn gliome gliss globe glome gloom
glossie glossite glouss gloved gluau glucoside glume glycerie gnash gnawed goaded gobass goblet
goddess goggle goguette goinfrass goldfish golfe golpe golpea gondass goner gonflage gonflante
gonflass gonna goosed gordien gordon gore goret gorged gorget gorila gorilla gorille gorra goss
goton gotta gotten gouaillass gouffre goulu gourass gourd gourdin goure gourme gourmet gouss
gouttass gouvernance gouvernant gouvernass graben grade graded grader gradin graft graille grain
grainiere gramine gramo gran grander grandet grandi grandie grange granite grant graphical graphie
graphisme graphite graphiteu grappin grasa grass grassiest grate grated grati gratine grating
gratte gravelure graven graver gravest grease greasiest greass greater grebe gredin gredine gree
greed greene greened greet grege grenade grene grenouillere grese greviste grignoteuse grillade
grillageur grillass grilled grilloir grimass grime grind grinned gripe grippe griset grisette
grison grisonne grita gritar grite groan groaned grolle gronde grooviest grope groped gross grosser
grossest grossi grossiere grossiss grotte grounded grounding grouped grouper groupie grouse growth
grub grubbed guante guarda guardan guarde guarded guardian guardiane guardo gueable guebre guelfe
guepiere gueret guerison gueriss guerra guet guidass guine guitarra guitoune guivre gulden gulf
gummed gunite gunner gust gusta gustar guste gustie gypse gyrate gyration haber habil habile
habilitation habillable habille habitacion habitacione habitacle habitant habitante habitass habite
habito habituation hable habre hachure haddock hagan hainaut haire hairie halage haley halter
haltered hambre hameau hameconne hammed hamper hamria hanaa handie handled handler hanged hanging
hanker hante haran harass hardie harian haring harle harmonic harmonie harmoniou harmonium
harnessed harpie harri harried harshness harvest harvested harvey hate hatier hatif hative hauss
hawai hayan hazier header heading headland healer healing heaping hearse heated heather heating
heaved heaving hell hematome hemine henni hennie herir heriss herman heroic herring herse hewed
hiding hieble hier hija hiking hilt hipper hipping hissass hived hiver hiving hoarse hobble
holidayed holier holler hondo hone honeycomb hongre honore honte hoofed hooked hooped hooted hooter
hoove hopital hopper hopping horded horloger horlogere horseback horsed horseman horseplay
horsepower horseshoe hospitable hospitale host hostel hostessed hotele hotter houass houda houe
houseboat housed housework houssass houssoir hove however hssaine huele huelga huffed huileu
humidifie humidified humor humour hunger hurrie huskier hutte hybridite hydratass hyena
hypothetique iberide imagina immaterial immateriel immersed immobile immobilise immobilisme
immobilite imperdable imprecision impresion impressing impressionne imprevision imprime imprimer
imprison incapable incensed incessible inclassable incubateur incubation indatable indicado
indication indole inducteur industrial industrie industrieu industrieuse infaisable infect inferass
inferieur inferior infime infini infinie infirme infirmerie infirmite infirmitie inflammable
inflation informer ingenie ingeniero ingenieu ingenieuse ingeniou inject injecte injection
inlassable inondable insecte insecto insense inserable insert insistant inspect inspiring
instalacion instantaneou instante instantlie instillation instrumental instrumente instrumented
instrumento insultant inter interact intercale intercept intercepteur intere interet interfaced
interfere interject interjete interment interna internat interne interned interno interpole
interpose interpret interrupted interruptor intersect intervene interwoven inventeur inverselie
inverseur inversive invertase invertebre inverted invertir investiss investissent investisseuse
iran irisation irreparable irresponsable irrigating irritation isole issant issante jable jabon
jacked jackknife jackknive jaded jadi jake jane janet japan japone japonne jappass jarde jardinass
jardine jardinero jardinet jardineu jardiniste jardon jaross jaunet jauni jaunie jelled jellie
jellied jeter jette jettie jeune jeunet jeunot jeunotte jibe jigger jigging jinete jitter jodan
jodida jog jogged johan joined joke jollied joual jouant joue jouent joug jouit journalier
journalisme journaliste joutass joute jubile judelle jugent jugging juice juiced juicier jumel
jumele jumped jumpier junta junte jupon juponne jurar jurass kabbale kabyle kach kalel kalium
kamilia kandjar kangaroo karat karen kayac keaton keened keener keeper kefir kelp kendall kenneth
kept keratite kermess kernel kerosene ketch keyboarded keying khalifat khmer khmere kidnappe killed
kilometrass kilometre kinder kindled kindlie kipper kite knifed knotted knout known kohl kong
koramic kraft labelle laboure laboureur labre lach lactation lade ladron lager lagging lagune laide
laie laimoune lain lainerie laineu lair laird laissant laissent laisser laitiere laiusseur lakiste
lamass lambda lambruch lamento laminaire lamine lamineu lancer lancha landaulet lande landed lander
landie landslide lane lange langue langui lanier lanoline lanterneau lanternon lapass lape
lapidaire lapine laptot larde larded larger larrie lash lass lassant lassante lassass lassitude
lasted lather latine latter laud lauded launder laure laureat laurel lavado lavandiere lavar
lavender laveur lavisher layered laying laymen laymoune leafiest leagued leaned leaner leaning
learn leatherie lecheur leerier legat legende legitimate legrand legue leisure leland lemon lenteur
lenticelle lentil lentillon leotard lesant lesante lesass lesbiana lese lesion lessen lesser
lestage lester lethal letra letter lettered lettone lettonne leurrass levage levantin levanto leve
lever levered levier levron levronne levulose levure liable liane liante liar liard liarde liass
liber liberate libere libertaire liberte libertin libertine libra libro licteur lieuse lievre
liftiere liga ligature lige lighted lighten lighthouse lightweight ligot ligotass ligote liking
limage limass limbaire limbo limeuse liminaire liming limonaire limone limpia linette linger
lingere lingering lingo lingoe liniere lining linter lipase lipsticked lire lisa lisage lisere
liseur lisier lisiere liss lisseuse lissier lissoir listage listel literie lither littler liver
livest livrer livret lizard llamaba llamen llave llegan llegara llegaria llego lleguen loader
loafed loan loaned lobaire lobass lobster loca locale locution lodge logging logicielle logicien
logra loincloth loiter loiterer lola lolled lombric longane longe longer longing longrine
longuement longuet loot lope lopin lord lorded lorrain loser lotisseur louangeur loud louder loueur
loueuse lounge lounged loup loupass lourde loure lovable lover loving lowdown lowered lowlie loyer
lubricant lubrifiante luette lugging luisant luisante lulled lumber luminarie lumineuse luminou
lunge lupin lurette lusted lustie lustral lustrale luther lutte lutter luxure luxuriate luxurieu
luxurieuse lynch mach machete machette machinale machined machinerie maconne macque madden madder
maderise madina madison madone magasine magasiniere maghrebin magmatique magnat magne magnesie
magnesien magnesite magnetic magnetism magnetite mahratte maiden maie mailed maille maillet maillon
maillotin mainframe maintenue maire mairie maisonne maitress majeur major majore making mala
maladie malaxe malik mall mallet mamelle mamita mammal mammite manade manage managed manana
mancelle manchette manda mandan mandar mandare mandarinal mandarinat mandarine mandaron mandarona
mandat mandolin mandrill mandrin manejar mange mangeotte mangeur mangeure mangie mangier mania
manicured manille mannequine manner mannite manoeuvrier manouvrier manque manson mante mantel
mantente mantique manuallie manueline maorie maouss maque maquette maquillaje maquillass maquille
marante marbled marc marcassin marcha marchand marchandass marchande marcho marcie marco marecage
marechale marechauss maremoteur margarine mari maria mariale marier marina marinage marine marion
marionnette marker marlou marmitage marmot marnage maroon marquetass marraine marre marred marriage
marrie married marrow marshal marsouin martie martre masa masaje mascarade mascaraed masculine
maser mash mashed masiva mass massaged massed masseter massira massive massue mastic mastique
masure mata mataf matala matame matar matass match matchbook matched matematica materiale
materielle maternel mathematical mathematise matiss matoir matron matt matte matted matter mature
maturer mauled maxima maya mazoute meal meander meandre meandrine meant measured mecanicienne
mechanical mechanism medal medalla meddle medial mediale median mediateur mediation medica
medicallie medicate medicated medicinal medicinale medida medievale medina medio medulleuse meeker
megan megaphone megere megiss meistre mejor mejore melange melanger melangeuse melanine mellowed
membraneu membranule memento memoir memoria memoriel memorise menace menade menagement menagerie
mendelien mendelienne mendie mensuelle mensure mental mente mentie mentir mentor menuda menuise
meplat meplate mercaticien merchandise merchandised mercie merde merisier mermaid merrill
merveilleuse mesalliance meshed message messager messagere messed messer mestre mesurer meta
metabolique metallic mete meteor meteore meteoric meteorique meteorise metere metida metier metiss
metro metteur mettre meugle meule meuse mezail miauleuse micheline microbalance microbe microcode
microcomputer microcoque micrometer micrometrie micron microprocesseur microprocessor microscopic
microwaved middle mide mielleuse mienta mierda mignon migre miked miking milla mille millimetre
millone miming mimolette mina minage minbar mince minced mincissant mincissante miner minette
mineur miniaturise minibuse minicar minicomputer minier mining minuet minuse minuted minuter
minutie minuto mira miraba mirad mirada mirage mired mireur miring miro miser miseria misogyne
missed missel missive mitage mitass mitch mitose mitre mixe mixed mixite mixte moan mobiliere
mobilise mobiliser mobilite mobilitie mobistar moblot moccasin moch mochete modal modale moderass
modere moderna modernise modernite moderno modulo moelleuse moeur mofette moise moissonnass
moissonne moissonneur moitass moiteur mole moleste molete molino molle monastique mondial mondiale
moneda monetaire monetique mongoose monitoire monitorat monitored monkey monnaye mono monoplace
monopole monopolise monopoliste monopsone monosepale monstre mont montagne montagneu montar montass
monte monter monteur montie montoir monton montone montrer montueu mooing moor moored moose mope
moping mopped moral morale morde morfal mortale mortel mortie morutier morutiere mosan mosane
mosette mosque moss mother motocycle motocycliste motopompe motorcycled motore motored motoring
mototracteur mottass motto mouchete mouchette moud moue mouettass mouette moufle mouflette
mouillage mouise moukere mouline moulinette moulineur moulinier moulu moulue mountainou mouron
moused mousie mousme moussa moussed mousseu mousseuse moussoir mousson moussu mout moutier mouture
move moverno mowing moyette mozette much mucha mudarse muddle mueble muerde muestre muet muezzin
mugiss mujer mujere muletiere mulette mull mulled mulot multiplie multiplier multiprocesseur
mundial mundo murage murie muse mused muselet mush mushed musica musicale musicallie musico musoir
musque muss mussed mussel mussif mussive muster mutass muter mutique mutter mutuallie myriad
mystere mystic mystique nadar naked name nancie nantie napped narghile narghileh narration nass
nate nattie navaja navel navigate navigator negra neoformation nette nettoyante nettoyass nettoye
nettoyer nettoyeuse networked nevada neve newer newman nictation nielle nigaud nightgown nightmare
ninnie nippe nippie nitration nitre nitreu niveal nivel nivelle noel noie noisette nommass notation
notera nougat nourriss nourrissant nove novela novell noveltie nueve numerise numerotass nursed
nursemaid nutation nutritif nutritional nutritiou obel objection objective octaviass octavie
octavin octaviu odeon odometre oeillette oestral oestrale oeuve ofender offender officer officie
offrant offstage ogle oilier oiseu oliver olympe omnium onduleu onduleuse onglet ongule operate
operated operatic operative operatoire operator opposable opposante oppose opposite oppression
oppressor opprime optima orage orangerie orante oratrice orchestral orchestrale orchestrass
orchestrate orchid orchite ordinale ordination ordonnateur oreillard organisent organism organisme
organist organiste organite organizar organsine orge orgie oriflamme originaire originalite
originallie originate originator originel originelle orignal ormille oronge orseille orthopedie
orthose oseille osmosi otique otra otto ottomane ouille oujih ourdi ousted ouster outillass outille
outilleur outwit ouvrant ouvre ouvriere ouvrir overboard overprinting overran overshoot overshot
overweight pace pacificateur pacifie pacified packing padded paddie paddled paddock padlocked pagar
pagara pagare pagaria pager pagre pagure paid paient paillass paillassonne paillet pailletass
paillette pailleu paining painted pairle pajaro pala palace palai palanch palanque palate palatin
palatine pale paleron palet paletot palettise paleur pali palie paliss paliza palled palma palmed
palmer palmette palo palonnier palotte paltrie paltrier paluch pame pamper pancake pancreatine
pander pandore pane panic paniere panneautass panneaute panonceau panoufle pantalone pantelle
pantenne panther pantin panting pantographe pantoise pantouflier pantrie panure panzer pape
paperweight papie papille papillon paque paquet para parable parada parade paraded parado paraffin
paraffine paraplegie paratonnerre parcellise parch pared parenting parere paress pareur parfume
parier parieur paring parisien paritaire parjure parked parkerise parkway parler parloir parnass
parquass parque parquete parquette parred parring parse parsing parsley parson partage partagent
partaking parte partenaire particular particule particuliere parting partnered parue parvienne pasa
pasaporte pass passait passant passeport password pasta paste pasteque pastie pastor pasture patan
pate patene patenting pateu patho pati patienter patine patio patiss patissiere paton patre patria
patrie patrol patter pattu pature paulette paumier pauper pavane pavillon payer paying peanut
pebroc pebroque pece pechette pedal pedale peddle pedicule pedicurie pedire peered pegar pego pegre
peignoire peille peine peinte pekan pelasgique pelass pele pelean pelerin pelerine peliss pellagre
pellet pelletass pellete pelleteur pelletiere peloteuse peluca pence pendille pendoir pendouille
pendue pendulette penetre penetrer penil penknife penknive penne pensez pension pensionne penson
pente pentose pentu penture peonie pepiass pepite pepped peppered peptone peramele percheuse
percluse perdi perennise perforate perforated perfumed perfuse perime perish perked perking perlon
perlouse permien peroniere peroreuse perot perou perro perruquier persane perse persel persienne
persil persille person persona personable personaje personale personallie personnage persuasion
pertain perte perter perusal peseta pesette peson pess pestass peste pester petiot petiote peton
petrel petri petrie petrole pettie petun petune peulven peuplier peyton pharmacien pharmacope
phillip phoned phonie phono phonographe phosphore photocopiass photocopied photograph photographed
photographic photographing photographique photometre photon photosphere phototypie phtisique
piaille pian pianotass pianote pickaxing picket pictographie picturale pictured piddle pieced piel
piensan piensen pier pierce pierda pierreuse pietin pieton pietonniere pigne pignon pilass pilet
pileuse pilier pillass pille pilleuse pillowcase pinching pincon pine pineau pinion pinnacle
pinning pinnothere pinot pint pinta pintar pinte pintor pionce pioneered piper pipier piqure
piscina pise pissat pista piste pistil pistol pistole pistou piton pitonne pitrerie placa placarde
placarded placed placer placet placid placing plafonne plafonneur plaga plagiaire plagiat plague
plaice plaidante plaide plaint plainte plaire plaisante plana planar planchass planea planed
planeite planeo planet planete planeuse planing plank planner plano planque planta plantain
plantass plantation planted planteur plaqueuse plasmatique plaste plaster plastered plastico
plastie plastifiass plastifie plastiquage plastiqueur plata platane plateaued plated platiere
platinage plating platinise plato platoon platreu platriere platter playa playable played playhouse
plaything pleat plethore pleutrerie plie plieur plieuse plinthe plique pliss plombifere plombure
plonger ploque plotter ployable ployass pluch plumaison plumbed plumier pluming plumper plumping
plunge pluse pluss plying pneumatic pochete podded poder podran podre podrian poema poeta poetrie
pogne poignarde poilant poile pointal pointass pointe pointer pointeur pointing pointu pointue
poire poison poisseuse poitrine poker polaque polder pole poli polio poliss polisson polite
politess polka poll pollen pollo polluant polluass pomp pompeu ponce ponceau ponder pondere
pondeuse pondoir pondre pone ponga pongo ponia pont pontage ponte pontet pontil pope popeline
poppie porcelain porcelainier porch pore pored porou porridge portate ported portemanteau portemine
porter porterie porteur portier portion porto portor portuaire posemetre poser posie possess
postage postal postcure posted posterite postier postiere postre postsonorisation postule postura
posturale postured potable potage potager potagere pote potele poterne potier potiere potin potine
potiniere potometre potted pottering pouch poudreu poulaine poulette poulot poulpe pounce pourboire
poured pourpre pourra pourtour pouss poussent poussif poussine pouture powderie powered powerfin
powerhouse powering powwowed praise pralin praline prame pratt prayed praying precession prech
prechambre prechauffage precheuse precieuse predateur predation predatorie predigere prefiere
preformation prelatine premiered premontre preparer presa presentait presentlie presento preserver
presion preso presonorisation presseur presseuse pressoir pressurage pressured pressureur
pressurise presta prestige prestigieu presure pretass prevenue prevision previsionnel
previsionnelle preyed pri priant priante prided prie pried prieure prim prima primal primarie
primarise primarite primat primed primer primmer primo prince printed prisa prision prisione prisme
prison priss probite proceed process processed processif procession processional processionnel
processionnelle processu prodige producteur profane profere profesional profesionale profesor
profesore profess professed profession professionallie professor professoral proffer profile profit
profite profonde programmateur programmed programmeuse project projected projection projecture
projete projeteur prolixe prolixite promet promoteur pronass proneuse proof propanier proper
properer prophete proprete proprette proprietie proprietor prose prosecteur prosecutor prospecteur
prospector prosterne prote protect protected protecteur protectorat proteger proteide protele
protesto protet protogine proton protractor proven provenue provisional provisionnel provisionnelle
provisoire provitamine prow proyecto proyer prussien prussienne psallette puante publiable
publiciste publicitie publiclie puch puddle pudieran puente puesta puffed puffier puisette pulgar
pullman pullover pulveriseur punie punier punishing puno punt punta punter pupe pupitreur pura
purete purifie purified purot purotin purred pursed pursue puse push pussie puto putter puzzled
pyrometre pythien python qaeda qod quai quaint quainter quant quarre quarried quart quartanier
quarte quartenier quarter quartet quartette quaver querido quetass quincie quinine quiscale
quisiera quit quota raban rabatte rabatteuse rabbi rabbin rabiot rabotass rabote raboteu raboteur
raboutass raboute racine racked racketter racking radeau radiate radiated radiation radie radieu
radii radioactive radiobalise radioconducteur radiodiagnostic radioelectricite radioelectrique
radiometre radiophare radiophotographie radioprotection radiotelephone radiotelephonie
radiotelephoniste radiotelescope radiu radoteur radoteuse rafle rafter rage rageur raging raide
raided raideur raining raking ralant ralement raleur rama rameu rameute ramille ramonage rampement
ramure ranconne randonneur rang ranged rango ranked ranker rapetass rapider raping rarement raring
rasass rasette raseur rater rather rating ratissoire raving rayo rayonnante rayonnass rayonne
razing readier readmette reale realer realise realiste realitie realm realtie reaper rearme reass
rebat rebate rebatte rebord reboute rebouteur rebouteuse rebut rebute receive received recel
reception receptionnass recessing recevoir rechante rechapage recharged recherchent rechercher
rechute recordar recordare recorde recorded recorrer recoud recoupement recrite recrue recruited
recruitment recruteur rectal recu recule reculement redder redo redorass redressed redresser reed
reessayass reeve refer reflet reflexe refoulement refrenement refrigerador refrigerante refrigerate
refrigerated refrigeration refroidiss regan regina regisseur registered registrar registre reglet
reglette regne regrat regress regret regrette regulate regulated regulateur regulation reign reina
reino rejailli relaxe relent relevement reliant remark remarque remarquer rememore remet remette
remittance remolque remonte remord remordue remorquass remorqueur remoter remoto remouch remoule
removable remove rempote remunerating renal renard renaude render renegaded renegate renege renewed
renflement reniflement renovating renta repaid repaie repaire repartiteur repartition repass
repasseur repay repeat repete repeter repetiteur repit repita repite repo repondent repondeuse
repondue reporteur repreneur representatif representation representativite repress reprieve
reptation repu repulsive reputation repute reserving residant residante residencia residente
residential residentielle resilience resilient resistant resistante resistass resister respirateur
respiration responder responsible responsiblie ressass ressayass ressuass ressuyass restaurante
restaurass resto reston restrain retaliate retaliation retardateur retine retira retiration retord
retorque retrieval retrieve retrieved reveal reveilleur revel revenging rever revering reversion
reverting reveu revirement revising revocation revote revu revulsif ribote ricing rico rider rife
rifer riffle rifled rifted rile rimeur rimmed ringed ringlet rioter risotto ristourne rivelaine
river riveraine rivetass roban robber robin robing rocket rodar rogne rogue role rolled rollier
romain romana romancass romance romand romane romani romano rome rompan roneo ronflante ronge
rongement rook roosted root rooter roping roquette rosass roseau rosie rosiere ross rossass roster
rotisserie rotor roture rouage rouan rouet rouette rouged rouget rougeur rougi rougie roule
rouleaute rouler rouleur rouloir roulure roumi routed routier rouverain rouvre royallie rubane
rubbed rubie rubier rubio rueda ruining ruisselle ruler rumeur rumor rupo rusass rutina sabado
sabana sabayon saben sabena saber sablon sablonniere sabor sabote saboteuse sabra sabran sabremo
saburre sacalo sacamo sacando saccage sack saddam sadder saddled sade sadri safelie safer safir
safrane safre sag sage sagittaire sagitte sagouin saignant saignante saille saisonnier sakiet
salarie salen salep salicaire salin salivaire sallie salmon salomon salonniere salop salope
salopiot salpetre saltation salter salutaire salvage sampang sana sanctuaire sand sanded sandier
sanding sandre sandwiched saner sanglass sania saniat sanie sanitarie santal santo sara sarde sari
sarrette sarriette satelite satellise satellited sature saucer saunage saunter sauri sausage saute
sauteur sauvageon sauvagine sauver sauvetage savage saver saveur savonnette savonniere savoure
sawing sayid sbire scalaire scalde scaled scalie scalpe scandal scandale scandaleu scanned scanter
scar scelle sceptique scheol schoolboy schoolteacher schorre scialytique scolarise scolarite
scooted scorch screwie scripture scroll sculpte sculpteur sculptor sculptural sculpturale
sculptured sealing seam seaman seamed seamen sean seattle secour secouriste secretage secretaria
secretarial secretariat secretario secretass secreteur secretine secretive secretlie secretoire
sectaire sectateur seculaire securelie securitaire seda seeded seeing seem seemed seep seeping
segmental segmente segmented seguida segun segura seille seing selenieu self seller sello selon
selve semble semen semonce semple sen senal senateur senator sender sendero senior senor sense
sensed sensore sensorie sensuou sentar sentier sentir separe sera sere sereuse serfouette serfouiss
serge seria serial seriel serieuse serine serio serment serrage sert sertie serval serve served
serviced servicing servie servile servilite servir serviss serviteur servofrein servomoteur seth
settable setter settle sever severe severer severing sevre sewn sexing shack shaft shaker shall
shamming shampooed shampooingne sharon sharpen sharpened shave shaved shaven shaw shear sheave
sheering shellfish shelling shelved shepherded sherrie shied shift shinning shipshape shiver shook
shopping shortage shortest shorthand shot shouldering shove shoved showed showier shredded shrewder
shrimping shrug shuck sick sicker side sided sidere sien sienta sierra sifflant siffleur sift sigan
sign signale signe signer sigo siguen silence silenced silencieuse silencing silencio silhouetted
silla silo silverie simien simile simon simoun simplement sing singe singed sinner sinning
sinologie sinologue sipping sirena siring sirocco sirviente sirvio sirvo sister sitar sittelle
situant situent situer skateboarded skated skater skein sketch sketchier skewer skewing skimming
skimping skinning skipper skippering slake slalom slalome slamming slander sleek sleeking sleep
sleepless sleeting slept slewing slice sliced slicker slid slipped slipperie slipping slitter
sliver sloop slope slower slum slumming smarter smell smelling smoke snag snake snatch sneak
sneaked sneakier sneering snicker snider sniper snipping snitch soar sober soberer sobra societaire
societie socked socratique soda soignant soignass soit soixante sola solder soldeur soldiering
soleaire solfie solidaire solider solitaire soltar sommelier somnifere sondage sondeur sone songe
songer sonnante sonne sonnie sonometre sonrie soon soothe sorbet sore sornette sort sorte sotch
sotte souani souchette soude soudier soudiere soufflant soufflass souffle soufflet soufflete
soufflette souffleuse soufflure souffrante souffre soufre soufreur soufriere soulage souligner
soumi sounder soupeur soupirant soupire sour sourciere sourer sourie sourire sourit souscription
soute soutenue souterrain south southern soutienne soutient soutier soutire souvenue sowing sown
spaced spaded spadel spanned spanning spar spared sparer sparing sparrow sparse spart sparte
sparterie spat spate spath spathe speak spear specialise spectateur spectra spectrale speedboat
spelling spewing sphincter spiced spicie spider spie spirant spirante spire spirille spirite
splatter splice splinter splinting split splitte sponde sponged spongie spore sportivite sprang
sprayed spre sprig springie springier springing sprinkle sprinkled sprint sprinte sprinted
sprinting sprout sprung spun spur spurt spying squared squatter stack staffe stag stagecoach staged
stagnante stagne stair stale stall stalle stan stare starfish starker started state stater
stationarie stationed stationne statique statu statuaire stature statuse statut statute stave
stayer steal steamed steamie steamier steamroller stearine steatite steeling steep steeper steeping
steer stele stella stem steppe stepped steppeur stere stereochimie stereoscope stereotype stern
sterne steve stewing stickie stickier stickler stiff still stinger stint stitch stocker stockholder
stole stomp stonie stoop stopper stopwatch stored storehouse storeroom storie stouter straddling
straighten straightened straighter strain straining strand strangling strap strapping strawing
straying stream streamer strewn striation striding string stringing stripe stripped strolled strove
stucateur stuck studie studieu studiou stuff stump stun styled stylographique suaver suber suburb
sucriere sudor suena sueno suerte sueter suette suffer sufferer suffira sufre sugarie sujette
sultanat suma sumac summed summon sundial sunflower sunscreen supercherie superciment supercomputer
supere superflue superieur superimpose superiore supervise supervised superviseuse supervisor
supper supple suppleant supplee supplemente supplemented supplice supplicie supplied supplier
supplique supporte supported supporter supportive suppot suppuratif suppure supremo suret surete
surette surexpose surfaced surfait surfaite surfass surfboarded surge suri surjet surjetass surjete
surjette surreal surveillant surveillante surveillass survente survey surveyor suscription
suspensif suspensive suspensoir suture swat swear sweatie sweeping sweet sweeter swelling swept
swerving swig swish switcher swoon swordfish swung syllabe symbole synodal synodale synthese
synthetise tabac tabard tablar tableautin tabled tablent tablespoon tabletier tabor tabulate tabule
tackie tagal taie tailgated tailleuse tain taint tale talent taleth talion tall talla tallage talle
talleth tallie talmouse talonne talvez tamarin tambien tambourinage tambourineur tamer tamiserie
tamisier tamper tamponne tang tanker tanner tante taon tapered tapette tapin tapine tapiss
tapissiere tapon taponne tapote tarass taraude taravelle tarde tarnish tarpan tarpon tarred tarrie
tarried tarsien tarter tasseau taulier taurillon taurin tavele tavelle taxicab taximetre taxiphone
taylor tcharchaf teach teared teaspoon technical technicienne technicise technicite techo tecnico
teenager teeter teethe teille teilleur teinte teinturier tela telebenne telecopie telegraphiste
telemecanicien telemesure telemetreur telemetrie telenet teleobjectif telephonage telephonass
telephoned telephoner telephoning teleradio telescopage telescoped televise televising televisor
televisuel tell telle temen temer temoin temor tempe temper tempere tendeuse tendoir tendue tene
tener tenet tenga teni tenso tented tenter tenture tenu tenure teoria tercass terne terpene
terraced terracing terrage terreautass terreaute terreu terri terrie terrien terrific terril
terriss territoire tersass tertre tessiture testateur teste tested tetard tethered tetin tetrapode
tette thallium thank theatrale theier their theorique therein thereon theriaque thermite
thermochimie thermocouple thermoelectricite thermoelectrique thermomagnetique thermometrie
thermoplastique thermopompe thermostable thetique theurgique thiamine thicket thief thing think
thirteenth thompson thong thorine thorn thorne thoron thread threaded threat thrill throat thrown
thymique tiare ticked tiedi tienen tient tier tillage tille timber timer timescale timetable timmie
timore ting tingle tint tintass tinte tipule tira tirailleur tirass tirer tiro tiss tissue toaste
toasted toasteur tobogganed todavia toeing toil toiled toilettage toilettass tole tolet tolite toll
tomar tomare tomaron tombelle tomber tomme tommette tondiss tone tonic tonicite toning tonique
tonnelage tonnelier tonte toolkit toot topic topple torchere tordeuse tordue toreass toril torneo
toron toronne torque torre tortillon tortore tortueu torture toting touabel touaregue toubib toucan
tougher touilaa touloupe toupe toupille toupillon tourbe tourbeu tourbillon tourie tourillonne
tournebroch tourner tournesol tournique tourniss touron tourte touselle toussaille toward toying
tra trac traceuse track tracked tractation traded tradicion tradicional traditeur tradition
traditionallie traduccion traen traffic trafico trafiqueur tragic traia traiga traigo trailed
trailing traille traine trained traineur traiter traitor tramail tramass tranch tranchass trancheur
transact transaction transcende transcended transcrit transducteur transduction transferer
transform transforme transformed transi transie transient transite transited transitif transition
transitional transitionnel transitionnelle transito transitorie translate translatif translating
translocation transmette transmisor transmit transmitter transparente transparu transportable
transportass transporte transported transporter transporteuse transpose transpositeur trapped trapu
traquass traqueuse trate travaille travel travelage trawler trayeur trayeuse treacherie tread treat
trebuch treed trefile trefle tregua treille trelli tremie tremouss trempette tremplin tremule
trente trepan trepane trephone trepide trial triangle triangule triass tribu trick tricotass
tricote tricoteur tried trigle trill trille trimass trimmed trimoteur trio triol tripled triplet
tripo tripot tripoteur tripped trite triter triton triture troch trolled trompe tromperie trompete
trompeuse tronch tronconnass tronconne tronconneur troqueur trottant trotteuse trottinante trottoir
trouass trousseur trouver trowel troya truc truco trued trumped trumpeted truqueur tuable tub
tubard tubarde tubing tubo tubule tuck tuee tuile tuilette tulip tulipe tumbled tumbler tummie
tumor tunicelle turbe turbin turbocompresseur turbomachine turbomoteur turbopompe turbot turne
turning turno tussor tuya tuyautass tuyaute twinge tyler typo typon ubiquite ubiquitou
ultramicroscope underwent uniate unie unirte unisexue united unitie untie upholster upholstered
upholsterie usada usne usted ustede utensil utilitie vacacione vacancier vacanciere vacante vaccin
vaccinale vaccinate vaccinide vaccinier vachard vachere vair valet valga valia valide valine valla
valleuse valley vallonnass valorisant valouse valse valuss valvule vandoise vaness vanneuse vantass
vante vaque varan varech varon varron vaseline vaste vaster vegetale vehement vehemente vehicle
vehiculo veillass veille veiller veilleur veineuse veinte vela velement velivole velocite velocitie
velomoteur veloski velu velvetie vende vendedor vender vendiss vendor vendra vendue veneneuse
venere venet veneur vengeant vengeante vengeass vengeur venia venitien vent venta vented venteu
venteuse ventilate ventilator ventile ventre venu veran verano verdeur vere veretille verga verge
verged vergence vergette vergeure vergne verier verin verine verite vermeil vermet vermille
vermoule vermout vermouth vernie verno verra verranne verrine verrue verse versement verser verste
vertu vervier vesicule vesiculeu vest vested vestir veston vete vetilleuse veto vicie vickie vidage
vidangeur vieilless vieilli vieillie vielle vienen viento vientre vierne vieron vigneture vile
viler vinage violar violatre viole violet violeuse violier violine violo violone virage virass vire
virose virtual virtuallie virtuel viruse viseuse visiophonie visit visita visited visiter visiteuse
visnage visqueuse viss vissage vista viste vistete visuelle vitamina viva vivia vivio vivotass
vocale voce vogue voiced voie voilure voiturage voiturier voiturin volage volante volar volcan vole
voler voleuse volo volt volte volve volvere volvi volvio vosotro votant voulu vouluss voutass
voyaged voyager voyant voyante vuelan vuelo vuelvo vuestro vulture wadding waffled wafted waited
waiver waking walked walled wallie walling wallpapered walter wander wanderer waned ward warehoused
wash washed wasted wasting watchdog watchman watchmen waterie waterproofed wedder wedging weeding
weigh weightie welded welling welter welting western what whet whiten whiter whittling whoever
wholesaled wholesaler wholesome widow wielding wilder wipe wishing witch witched wither wooded
woofed word worded workbench worked would wrangle wrangled wretch wright writer yoghourt yogourt
zetete ziaten zitouna zitoune zorra zython ابقا ابنته اتصل احترامي احده احدي احلم ادا اراك ارون
اريك ازال ازمه ازهار اسالك استعاده اسطوره اسما اسمعه اسمك اسمه اصلح اضوا اعطيه اعمال افلام اقرا
اكان اكنت امامه امتلك امساك اموال انام اولا اونيل اياك ايما بابي باتي بارد بارده بارسال باري بال
بالغه بانني باني بايه برامج برايس برايك بركه برلين بروطون بروفيسور برويتك برويه بريد بريك بريه
بساطه بسيط بسيطه بشر بضاعه بطانه بلده بمادا بنيت بواسطه بوبي بورتر بول بيان بيته بيدي بيكا تاتي
تاجر تاخير تاركه تالته تامن تبين تتحكم تتغير تتير تجارب تجدي تجري تدري ترحل ترمي تروي تري تريد
تسيطر تصلح تصور تعلم تعلمي تغير تقاتل تقاطع تقطع تقليد تقنيه تقيم تكبر تكون تكونا تكونوا تكوني تلات
تلاتا تلاته تمتل تمتيل توان تواني توره تيار تيري تيكوين جاكي جانبا جانبي جانيت جايت جبان جدوي جديه
جراه جلب جلوس جنوبيه جواب جوار جواز جوان جوردن جولييت حاده حافض حافه حانه حديديه حراس حضره حفاض
حفره حمريه حمله حوله حيوان خاين خبره خبير خدم خصوصا خلال خلفه خيال داخل دافيه دانيل داهبه دايل
دراما دكاره دكريه دهاب دهبوا دوريه ديزي ديفيد رايه ربيع رجلي رحل رسميا رسميه روبين رويه رياح ريح
زياتن سابقه ساحه ساده سارت ساره ساري ساقيه ساكنيه سالميه سامي سانت ستاتين ستارك سدري سريه سكاي سكوت
سكوتي سلوك سماع سمع سموك سنتر سوال سيناتور سييا شانه شاني شجار شرايح شرف شعور شيت شيلي صناعه صيني
طاريه طالبه طبيعه طراز طوابل طيار طيله عالقه عامه عايلته عايله عقل عقود عمره عمليه عميله غاليه غايه
فانه فخوره فرانسيس فرانك فرايزر فلاح فنان فوستر فيرم فيكتوريا فيل فيليب فيني قادمه قدمه قدمي قطاع
قيمه كاتب كاتي كارا كارته كاري كاسي كالي كامبل كاميرون كاميليا كانت كانغ كانك كانو كاني كايل كاين
كتابه كتابي كتيره كحول كلما كليا كنتما كنز كوبا كولين كونغ كونك كونور كيتي كيرا كيسي لابي لاري
لاكتر لاكون لفتاه لكان لوتر لوري ليزا ليستر مادا ماده ماري ماريا مالا ماهي مايا مايه مباراه مباشر
مباشره مبروك مبكرا متعلق متله متورط مجال محافض محال محقه محليه محمل مخيفه مديره مرات مرحه مروحيه
مستقر مسيول مصاص مطار مطاع معني مغلقه مفتوح مقام مكانك مكتوب مكسور مكسيك ملازم ملفه ممله منار مناطق
منزله منضر مهمه موته مينا ناري نجاه نسيان نضره نضريه نكون نيكي هاري هوكي هيلي والي وايد وجهه وجوه
وزاره يديه يمتلك يه
`;

/** Stems of the words in the names of the packs' cities. */
export const PLACE_WORDS = `
aaroui afourar agadir agdz ahfir ahmed ain aioun ait akouda al allal amizmiz ansar aouda aourir
arbaa arfoud ariana arou asfi asilah assa assilah atiq attaouia attig azemmour azilal azrou bab
bahraoui bardo beida beja bejaad bel ben beni bennour benslimane benzart berkane berrechid berred
biougra bir bizerte bou bouarfa bouazza boujad boujdour bouknadel boulemane boumalne bourguiba
bouskoura bousselham bouzid bouznika cabo carthage casa casablanca castillejo chaouen chebba
chefchaouen chellalate chichaoua dade dakhla dar dcheira demnate deroua des diq djem djerba douz
draham drarga drargua driouch du el ellil enfidha erfoud errachidia errahma es essaouira ettadhamen
ezzahra fah fas fes fez figuig fkih fnideq fouchana fquih gabe gafsa gara gardane gharb goulette
goulimine goulmima grombalia guelmim guercif guerdane guerir had haj hajeb hamma hammam hammamet
harhoura harrouda hellal hoceima houara houmt idriss ifni ifrane imintanoute imouzzer imzouren
inezgane jadida jdid jebel jem jemmal jendouba jerada jerba jihadia kacem kairouan kalaa kalaat
kandar kasba kasserine kaza kebili kebir kebira kech kef kelaa kelaat kelibia kenitra kerkennah
kheir khemisset khenifra khouribga knitra korba kram ksar ksiba ksiri l la laayoune laou larach
layoune le lif lqliaa m ma mahdia makthar manouba mansouria marakech marrakech marrakesh marsa
martil mateur mathar mazagan mechra medenine mediouna medjez megrine mehdia mehdya mekna mekne
mellal mellil mellouk melloul menzel mer merzouga mestir metlaoui mgouna midar midelt midoun
mirleft missour mogador mohamedia mohammadia mohammedia moknine monastir mornag moulay mourouj
mrakech mrirt nabeul nador nefta negro nouaceur othmane oualidia ouarzazate ouazzane oued ouezzane
oujda oulad ourika ourir outat rabat rachidia rade rahal raoued ras rbat regueb rich rincon rissani
rommani safaqi safi said saidia saken sala salah sale salem sbeitla sebt sefrou selouane semara
settat sfax sidi siliana skhirat sla slimane smara soliman soualem souira souk soukra souss soussa
sraghna tabarka tadla tafraoute taghazout tahannaout tahla taliouine tamansourt tamari tamesna tan
tanger tangier tanja taoujdate taounate taourirt tarfaya targuist taroudant tata tataouine taza
tebourba teima temara temime testour tetouan tetuan tiflet tinerhir tinghir tit titwan tiznit toune
tozeur tuni wejda yacoub yahya youssoufia zaghouan zagora zaio zarzi zeghanghane zem zemamra
zerhoun ابن ابي احفير احمد ادريس اربعا ارفود اريانه ازرو ازغنغان ازمور ازيلال اسا اسفي اصيلا اصيله
اغادير افران افني افورار اكادير اكدز اكوده امزميز امزورن امنتانوت انزكان انصار انف اورير اوريكه
اوطاط اولاد ايت ايموزار باب باجه باردو بجعد بحراوي برد برشيد بركان بلقصيري بن بنجرير بنزرت بنسليمان
بنكرير بنور بني بوجدور بورقيبه بوزنيقه بوزيد بوسالم بوسعيد بوسكوره بوسلهام بوعتمان بوعرفه بوعزه
بوقنادل بولمان بومالن بير بيضا بيوكري تادله تارجيست تارودانت تازه تافراوت تالوين تامسنا تامنصورت
تاهله تاوجطه تاوريرت تاونه تايمه تحناوت تزنيت تستور تضامن تطاوين تطوان تغازوت تماره تميم تنغير توزر
تونس تيزنيت تيط تيفلت جبل جديد جديده جراده جربه جرجيس جرسيف جرير جعد جم جمال جندوبه حاج حاجب حامه
حد حروده حسيمه حلق حمام حمامه حومه خريبكه خميسه خنيفره خير داخله دادس دار دراركه دراهم دروه دريوش
دشيره دمنه دوز رادس راس راشيديه رباط رحال رحمه رشيديه رقاب رماني رواد ريش ريصاني زاكوره زايو زرهون
زغوان زم زمامره زهرا سبت سبيطله سراغنه سطات سعيديه سكره سلا سلوان سليانه سليمان سماره سوالم سوسه
سوق سيدي شابه شاون شفشاون شلاله شيشاوه صالح صخيره صفاقس صفرو صويره طاطا طانطان طبربه طبرقه طرفايه
طماريس طنجه عاصمه عتيق عرايش عروس عروي عطاويه علال عوده عين عيون غرب فاس فجيج فحص فقيه فكيك فنيدق
فوشانه قابس قاسم قبلي قربه قردان قرطاج قرقنه قرمباليه قصبه قصر قصرين قصيبه قفصه قلعه قليبيه قليعه
قنيطره قيروان كابو كاره كازا كازابلانكا كاف كبري كبير كرسيف كرم كلميم كلميمه كندر لاو لو ليل ما
مارتيل ماطر متلوي مجاز محمديه مدنين مديونه مراكش مرتيل مرزوكه مرس مرسي مرناق مروج مريرت مساكن مشرع
مضيق مطهر مقرين مكتر مكناس مكنين مكونه ملال ملوك ملول مليل منزل منستير منصوريه منوبه مهديه مولاي
ميدلت ميدون ميرلفت ميسور ميضار نابل ناضور نفطه نفيضه نواصر نيكرو هرهوره هلال واد وادي وجده ورزازه
وزان وليديه يحيي يعقوب يوسفيه
`;
