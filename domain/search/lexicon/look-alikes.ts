// Written by `npm run search:look-alikes`. docs/search.md credits the word lists that it reads.

/** Stems of real words that are a typo or a sound away from a word of the lexicon. */
export const LOOK_ALIKES = `
abajoue abatteur abbevillien abhor abhorrer abilitie abjurer ablegat ablette aboiement abominable
abonder abordage abouch aboutement abrasion abre abreuver abridge absorbe absorbed absorbent
absorbeur accept accessoirise accion accompaniment accorde accorded accorder according accordoir
accore accort accouder accountancie accounted accounting accourcir accourir accueille accueilli
acercarte acerque acquet acteur adapted addison additif adhesivite adio adjurer adopter aerass
aerer affaitement affermage affichait afficher affoler afford afforded affrich affricher affriole
affublement affusion afresh agalla agarrate agarren agenouiller agenouilloir agente aggravate agile
agilite agiss agissent agiter agosto agrafass agreass agregat agress agriculture agrile agripper
aguantar aguicheur aiguilleur aiguise aiguiser aiguiseuse aiguisoir aille ailleur aimantation aire
airier aisselle ajour ajourer alaire alarma alarmed alarmer albania albaraka albeit alberge albin
alcade alegra alemana alesass aleviner algarade algebra alienass alienataire alienateur alienation
alimenta alimentar alimentass alimenter alimento alise alitass alitement aliter alla allay allegi
allegiance allegiss alley alliace allie alligator allonge allumass almassira aloof alourdi alpaguer
alpestre altar alter alterass altere altered alterer alternat alternate alternated alternatelie
alternation alterne altier altiere altitude altura alumineu amalgame amanda amante ambulacre
ambulancia ambulancier ambulante amenager amende amendement amender ameubli amortiss ample
ampliation amplie amplifie amplified anciennete ancient ancienter andar andouiller androide aneanti
aness ange angel angele anglaiser angled angler anglet anglicise anglophile anglophobe anglophobie
angor animale anomal anonnement antena antennae anthill antic antichambre antienne antiquaire
antiquate antiquated antiqued antiquing antiquitie apagar aparte apesta aplatir apostar apostat
aposter apparat appareille appareiller apparel apparent apparentement appariement appartenant
appartenir appartient apparu appat appeal appear appelant appelante appele appelle appellent
applicator applie appliquer appointer appointir appontement apport apportent apporter appraisal
appret approuver aprisa apuesta apunto apurement arabi arabia arable arana arbore arcane arch
arched archere archerie archet architecture arcon ardent arena arete argente argenter argenteur
argentifere argentin argentina argentine argentite argenture argileu argon argotique ariette armand
armateur armoise armorie aromatic aromatique arpent arpenter arpete arrange arranger arrenter
arresten arresto arrete arriba arrierer arroch arrosass arroser arroseuse arruino ascensor ascent
asegurate asesor ashing asistente asleep aspirant aspirass aspiration aspiratoire aspired aspirer
aspirine assassinat assassine assassiner assesseur assessing assessment assessor assiss assistanat
assistance assistass assisting assommant assommante assouvir assurass assurer aster astique astral
astrale astray astre asustar asylum ataca atele athematique atomise atonement atour atra attach
attelass attele attenter atterrage atterrer attester attique attirante attirer aubere aubergine
auction audible audiophone augurass australe australia australie autoberge autobiographique
autocollante autocratic autodestructeur automatico automation automatise automatisme automobiled
automoteur autopompe autorail autour avalise avarie avermaete avertie aviaire aviatrice axiomatic
baan babe babied babier babillard babine backer backing backpacked backspace backstage bacon
bacterie bacterien badder bade baffe baffled bagarre bagarrer baggage baggie baguage baguer bahr
baie bail bailarin baille baillon bajo bake baking balader baladeuse balafre balaie balanced
balancer balancier balancine balane balayeur balconnet balder bale bali balia ballant ballante
ballass balled ballena baller ballerina ballonnet balloon ballot ballroom balon bamboo banale
banana bancable bancaire banch banda banded bander bandie bando bang banker banking banlon banne
banned bannette banni bannie bannir bano banquer banquet banquetass banquete banqueted banqueter
banquiste banter bantou baquete baquette baraka baraquass baraque baraterie baratiner barbecued
barbed barbele barbelure barbet barbette barbier barbing barbue barbule bard bardeau barder bare
bared barer barete bargainer barging barillet baring bariolage barka barked baronnass baroque
barquette barra barred barren barrer barri barrie barriga barril barring barro barter baryon basane
basculass baseball basest basilical basked basking basque bassatine bassess basset baston bat
bateleuse bateria bath batha bati batir batman batonnier batte batter battering battle battu bauge
bavette bead beaded beaker bean beant beante bearable beard bearded bearer beass beast beate
beautifie beber bebida became becque becquer becquete becqueter becquette bedane bedclothe bedded
bedder beech beeper beet beetling befall befell beg began beggar beggared begue beigne belant
belante belass belated beler belie belied belief beliere bella bellatre belled belleza bello bellow
belong below bender bendiga beneath benet beni benir benit benite bennie bent benzine bequette
bequiller bercer bereft berge bergere berlin berlingot berme bernass berner berried bert berth
besame beset beside bested bestia bestiaire bestiole bet beta beth betoine beton betonne betonner
betray bettana bette better between beugler beurrer beylisme biberonne bicycled bidule bienvenue
biest bigarre bigarrer bigue bijoutiere bilan bilass biler bileuse bill billar billboard bille
billed billete billette billon billot bind binder binette binoclard binoculaire bipenne bique
biquet birch birdcage birded bise biset bistouille bistrer bite bittass bitte bitter bitterlie
blackbird blackmail bladder blague blaguer blake blamer blanca blanchatre blanchi blanchissante
blanco bland blander blank blanked blanker blankest blanketed blanquette blaser blason blasonne
blatere blaterer blatte blaze blazed bleak bleaker bleat blend blende blended blese blesite bless
blette blettir blettiss bleuatre bleuet bleui bleuie bleuiss bleutass bleute bleuter blinded
blinder blindest blindfolding blink bliss blither blok blond blonde blonder blondi bloodie blossom
blotter bloused blouser bluebell blueberrie bluebird blueprinting blunder blunt bluter boar boast
bobard bobonne boca bocard boch bock boded boding bodyguard boeing boess boete boette bog bogie
bogue boiled boiser boitass boiter boiteu boitille boitiller bolet bolier bollard bolster bolted
bomb bombe bombed bombero bonbon bonde bondelle bonder bondir bondonne bondonner bondre boning
bonita bonite bonito bonneteau bonnette bonte booed booing bookshop bookstore boom boorish boost
boosted boote booth bootlegging borate bordage borderline bored boring borique bornass borner
bornoyass borrow bosquet bossette bossue boston botch bote both bother bottass bottele botteleur
bottelle botter bottier bottin bottled botulique boucane bouch bouclier bouder boudoir bouffer
bouge bougeotte bougon bougonner bougre bouillant bouilleur bouillie bouillir bouillonne bouillotte
boulange boulangere boulass bouler boulet boulin boulonner boulonnerie boulot boume bounce bounced
bouquetin bouquine bouquiner bourgeoi bourrach bourrade bourre bourrette bourrich bourriquass
bourrique bourru bousculer bouse bousille bousin bout boute bouteiller bouteillon bouterolle
boutiquier boutonniere bovine bowed bowel bowing bowler boxeur boyard braced bracketed bracte brad
bradage brade braid braided braillard braise braked braking bramer branch brancher brande brandi
brandie braquass braque braquet brase brash brasil brasille brassie brassin bravach brawn brayed
breaded break breath breather brech brechet bred breed brelan brele breler brelle breller breme
bresil bresille brett bretter briard bricolass bricole bridge brie briguass brigue brilliant brime
brimer brin brindo brioch briquass briquer briquetass briquete briqueter briquette briser brisque
bristling britch broach broad broc brocher brochet broiler broke broma bromea bronch brook brooked
broquette brosser broth brotherlie brouet brouetter brouss broussin brout broutille brow bruce
bruch bruise brulant brulante bruler brumer bruniss brussel bucher buchette bucked budd budded
buddie budge bueno buff buffed buffer buffett buffle bug buggier bugler bulgare bulldoze bulldozed
bulle bullet bulletin bulleu bulleuse bummer bumped bumpier bunch bundle bungle burette burgau
burger burinass burine buriner burn burned buron burred burro burrow buscaba bush busie buss bust
buste butchered butcherie buter butler butt buttass butte butted buttercup butterie butterscotch
cabale caban cabe cabina cabled cabler cabot cabrer cabriole cabrioler cacarder caching cacti
caddied cade cadera cadie cadmie cadran cadrer caen caer caera cafard cafeiere cafetan cafetier
cafter cagier cagnard cago caillebotte cailler cailletass caique caisserie calandrage calandrer
calandreur calass calcin calculate calculated cale calier calin calisson callar calle calotte
calque calter calvo camara camard cambre cambriole cambrioler came camina camino camione camionne
camisa campanile campass campe camped campeur canale canarde canardeau cancer canch candi candid
candide candied candir candled cane caner canin canine caniss canker cankering canned cannelier
canner cannie cannon canoed canone canoniale canope canote canoter cantar cantering canton
cantonale cantonne cantre canule canyon capelage capelet capeline caper capered capering capillarie
capillarite capitaine capitole capitoline capitonnage capitonner capitulaire capote capping caprier
capselle capsula capsulage capsulaire capsuled capsuler captass captateur capter captivant
captivass captivate captive captor captura capture capuce capuchonne caque caquette carabe carabin
carabinier caravana caravanage caravanier carbon carbureacteur carcaille carcan carde carder cardon
care career careering careme carenass carencass carencer carene carga carier carlier carmen carmer
carnage carnation carne carnier carnifie caro carottier carpe carped carpelle carpentered
carpentrie carpeted carpette carping carre carrelass carrele carreler carrelet carrelle carrer
carretera carriage carrie carried carriere carriole carross carrosser carta carted cartel carter
cartera cartilage cartonnier cartwheel carver casaque casher cashiered casi casino caso casquer
casseroled cassette cassier casson caster castle cataclysm catalyse catalyser cater catered catfish
catherine cation causette causs cautionne cavaliere cave caver ceinturage ceinturer ceinturon
celass celeri celerie cellar celle cellier cellophane cemente cenar cendre cendrer centaine
centrage centrallie centrass centrer centrifuge centrifugeass centrifugeur centro cenure cepe
cerame cerat cerisier certain certe cess chable chained chainer chaire chairman chairmen chaisier
chaisiere chalice chalit chalumeau chalut chambarde chamber chambrass chambrer chambrette chambrier
champan champing champion chancel chanceler chancelier chanceliere chancing chandail chandeleur
chandelle chandler changeant changer changeur chantal chante chanter chanting chao chap chape
chapeautass chapeaute chapel chapiteau chapman chapon chapping char charbonne chardon chargeass
charged charging charitable charite charle charlotte charme charmer charmeur charmeuse charnel
charnue charpente charpenter charpentier charrete charretier charretin charreton charrie charrier
charron charruage chart charte charter chartering chartreuse chartrier chase chasseuse chaste
chatain chateau chatie chatoie chatre chatted chatter chattered chattering chattie chau chaudeau
chauffant chauffass chauffer chauffeured chauffeuse chaufour chaulage chaule chaumiere chaussant
chaussante chausser chausseur chauve chaval chebec chech check cheek cheerie cheesecloth cheesed
cheire chemin cheminer chemisage chemiser chemisiere chemist chen chenal chenet chenil cherchent
cherer cheri cherif cherir cherot cherre cherrer cherrie cherte chet chevale chevaler chevalerie
chevalier chevaline chevelu chevillard cheville cheviller chevretass chevrette chevriere chevrote
chevroter chewie chiale chica chich chichi chickened chico chicot chie chiefer chiendent chienlit
chienner chier chierie chiffonne chiffonner chiffonniere chiffrer chiffreur chili chilienne chime
chin chipie chipper chipping chiton chochotte chock choir choking chomass choper choppe chopped
choppered choppering choppier choque choreute chortled chouette chouriner chuck chum church chyle
cible cicatriciel cicatricule cicatrise cicatriser cicatriz cidre cien cille cimente cindie cintrer
circuited circuito circuitou circuitrie circular circularite circulass circulate circulatoire cirer
cirre cistre cita citadin citattrice citon citron citronne clack clairette clamper clamping
clanging clapier clapper claquante claquet claqueter clarine clarte clase clasp classie classroom
clattering clave claver clayere claymore clayon cleaned cleanlier cleanser cleansing clearer
clearing cleaved cleaver cleaving clement clericale click cliente clignotante clignotass climatiser
climbed clipped clique cliqueter cliquette cliss cloch clockwork cloisonne cloque closed closer
closest closure clot clothed clotting cloturer cloutard cloutass cloute clover clubhouse cluck
clutching clutter coagulateur coaling coarse coaxiale coch cocher cock cocker cockerill cocking
cocon cocoon codetenue codirecteur codon coffer coffin coffrer cofre coiffass coiffe coiffer
coiling coincement coking colchon cole colegataire colgar colic collage collante collation
colleague collecteur collegien collegue collet colletass collete colley collie collige colliger
collocation coloca colombage colombier colombine colorisation coltiner colvert comateuse combien
combinacion combination combined combiner combing comblement comercial comerciale comete comi
comice comico comite commence commencer commentateur commerage commercer commercialise
commerciallie commere commodore commutable commuter compacite compacter compagnie compania
companion comparabilite comparable comparass comparuss compassed compasser compatibilite compatiss
competass compete competent competer compilass compiss complacent complemented completer completest
compliment complimente comploter comploteur comploteuse comportant comporter composante composass
composent composeur composeuse composter composteur compote compotier compre comprende comprendo
compress compressed compresser compressif compression comptabilise comptabiliser comptant comptass
compter comput computass compute computed comte comtess conard conceal concealed conceit
concentrate concentrated concentration concept concepteur concepto concern concerne concerner
concertation concerte concerted concerter concertino concerto concierne concierto concoction
concoure concourir concourse concouru concourue concret concreter concretion concur condenseur
condicione conditioned conditionne conditionnel conditionner conditionneur conducted conductor
confection conforter congelado congele congeler congestion conjuring connect connected connecter
connectif connection connective connector connexite conocerte conpresser conque consecration
conseille conseillere conseilleur conseillon conservatism conservative conserver consolateur
consoled consoler consolide consoling consone consteller consternation constriction construccion
constructif constructing constructive contacteur contained contamine contaminer contender contenir
contenter contentieu contentif contenting contentiou contentive contento contenue conter contester
continuer contorting contortion contour contrebalance contrebatterie contrevenue contrition
controla controlar controler controleur controlled convection convencer convencion convention
converge converger conversar conversation conversed converselie converser convert converted
converti convertie convertir convertira convertirte convertiss convierte convocation convoiter
convole cooing cookbook cooked cooled cooped coopere cooping coopte coopter coordonne cope copier
copped copping copte coquelet coquer coquetass coquette cord corded corder cordonnet cored corking
corn corneille cornet cornichon corollarie corolle coron coronation coronille corporal corporation
corran correcte corrected correcter correctest corrector corren corroie corrupteur corsaire corse
corser corsete corte cortina cosa cosmetiquer cosmic cosmique costumbre costumed costumer costumier
costumiere coteau cotie cotonnier couchass couched couchette coucheur coucheuse couching coucou
coude couder coudrier coulant coulass couler coulisser counted counterbalance countered counterpart
coupass couper courbass courbe courber courbette coure courette coureuse courge courgette courir
courlieu couronner courrier courrouce coursed courser coursiere courson courte courthouse courtier
courtiere courtiser courtoise courtroom courue couse couseuse cousine cousiner cousiss coutelier
couteliere couter couteu couteuse coutre coutume coutumier coutumiere couture couturer couve
couvent couver couverte couvreuse couvru couvrue cove covert cradled crafted craftier craille cram
crame cramique cramping cramponne cramponnet cran craned craneo craner crante cranter craquette
crate crater cratering cravater crave crawle craze crea creacion creame creamie creating creatinine
creative creatrice cree creeme creep crema cremating cremation cremer cremeu cremiere crene creper
crepi crepie crepu crepue crete cretine cribbed crime criquet cristale croiser crooking cropping
croquante croque crotch crouch croupe croupiere crow cruch cruciale cruciallie crue cruise cruised
crunch cruz cruza cruzo crystal cubass cubo cuiller cuire cuisinass cuisiner cuiss cuissard cuissot
cuiter cuivrer cuivreu culeron culling culottage culotter culottier cumul cumule cura curass
curatrice curbing curdling curer curing current curse curseur cursing curtail curtained curter
curving cushioned cuter cuvass cuver cycled cylindrage cylindraxe cylindrer cylindreur daga daguer
dahir dakhla damned danger dangle darse dartrose deafer deal dealt deambule dear dearer debach
deballage debande debander debarde debarder debardeuse debarquer debarrer debatteur debbie debecter
debere debil debile debitant debitante deblayage debo debouille debrailler debroussaillass
debroussaille debutante decale decalque decapeler decaper decapeuse decati dech decia decideur
decimation decimetre decir decking decochass decocher decoction decoder decodeuse decollation
decoloration decorate decorated decorating decore decoucher decouler decoupe decoupeur decouple
decoupler decoupoir decoupure decoyed decrotteur decrouter dedaigner dedorass dedouaner dedoublage
deer defecto defende defended defenderse defendeur defendre defenseur defere defeutre defeutrer
deflecteur defoncass defonce defroiss defroisser defter degrisement dehaene dehor dehouille
dehydrate dehydrated deifier deign dejen delecter delibere deliver delivered delivering delivre
demailler demand demanda demanded demandent demander demandeur demandeuse demange demarcheur
demarier demarquer demarqueur demarre demarrer demeaned demenage demenager demeuble demotique
demouchette denatter denial denitrer denotation denoter dentale dentelaire dentele dentellier
dentelure deodorante depaillage depailler depannass depanne depanneur depavage depeceur depeigner
dependeuse depenser depile depit deplantage depliage deplu deport deportation depose depote
depouille depressing depriving depto deraie deraille derailler derase derek derive deriver deriving
dernie derogation derouille desaffection desaligner desengagement deserteur deshydrate deshydrater
designe designed desodorisante desodorisass desossement despot dessin dessiner destructure
detacheur detailler detartreur detecte detected detecter detelle detendeur detenteur deterreur
detonateur detonation detonator detournement detracteur detresser detruit dette develop developed
developpe developper devet devetir devider devoid devoie devorant devorateur devour devouter diable
diabolo diagnosi diagnostico diagnostiquer diana diapre diaprer dicing dieron diese diffuse
diffused diffuser diffuseuse digamo digan digitale digitallie digressing diking dill dimple
dindonne dine dined dinning diour dira directe directed directer directest director direr discover
discovered discovering disette disguise disjoncte disjoncter disown dispensarie dispense dispensed
disperse dispersed disperser displayed disposer dissecteur dissenter dissequass dissone distribuer
distribute distributed distributor ditch dive diver divide divided divin divina divine diviner
divino diviser dizain dizaine djinn dobla doble doce docked dodgeball dodged doer doge dogger
doghouse dogmatique dole domestique domiciled domicilie domicilier dominique donataire donde dondon
done doorman doormen doorstep dorass doreuse dorsal dorsalgie doss doublage doucement doucette
doucheuse douelle douillet dour douro doutass doute douzain douzaine dozen drapeau draper drave
drawn drayer drenne dressed dresseur dressie dressier drie drier drille driss drivel driven droll
droned dronte dross drosser drove drown drowse drummer drumstick ducal ducat duch ducking duet
duite dulce dumpie dunde dupeuse duplexer dupliquass durass duress durete durion durit duro dusted
dustie dustier dutch duvete duveter dwell dying dynamo earning easel eastern ebahir ebarber
ebarboir ebattu ebauch eberluer eblouiss eboss ecale echafaudass echafaude echampir echappe
echappent echar echarde echardonner echare echarle echarme echarne echarnement echarper echarte
echaudage echauffant echauffante eche echenille echeveler echevelle echoir eclairass eclaircie
eclaire eclectique ecliptique ecolo ecoule ecouter ecrin ecriture ecroue ecroui ecrouler ecroutass
ecroute ecru ecuelle ecule edenter edifie edmond educative effaner effarant effarass efferent
effeuiller effondre effondrer effrayant effrene effritass effusion egalement egalisateur egalise
egaliser egarass egard egeen egging eggplant egoutter egrise egriser elaguer elastic elbeuf elbot
elbowed elder eleatique electeur electrica electricallie electrice electricidad electricienne
electricitie electrico electrifie electrifier electrise electronic electronicien elementaire
elemental elemento elevador elevate elevatoire elimass eliminar eliminer elise elliptic elonge
elopement else emaillage emanch emballass emballe emballotte embarquer embattage embaucher embelli
emblavage embouch embraque embraquer embrayass embraye embuch emiettass emietter emigre emigrer
emissif emissole emmancher emmanchure emmenage emmenager emmerde emmetrer emmortaiser emonder
emottass emotter emotteur emouch emouchet emouleur emouss emousser emparque emparquer emplette
empli emploie employ employed employer employeur empress emuss encan encastrass encenser encire
encolleur encrer encyclopedique encyclopediste endear endeuiller endoscopie enfante enfer enfermer
enferrass enferrer enfouie enfuie engaine engeance engin engineered engoule engouler enivrer
enjoleur enjolive enjoliver enjolivure enlevage enneiger enojar enqueteuse enracinement enraiement
enregistrass enregistre enregistrent enregistrer enroler enroleur enrouiller enroule enrouler
enrouleuse enseignass ensoleiller ensommeille ente entender entendera entendeur enter entera entere
enterine enterinement enterprise entire entra entran entrecote entremise entren entrepont entrepose
entrepri entrepriss entrer entretenue entretoise entrie entro enture enver envia enviar envide
envidia envied envien envier envieu envine envio envoie envoye epagneul epale epanch epauler
epellation epenthese eperlan eperonnass epervin epeule epiass epic epicer epicurien epie epillet
epince epiniere epithet eployass eploye epluch eplucher eplucheuse epluchure epoch epointer eponger
eponte epoque epouse epoussete epousseter epoussette epuce epurateur equarri equation equide
equille equine equip equiper equipo equipotent equite eran eraser erayer erectrice erotiser errass
erre erring erupt escadrille escorte escorteur escot esencial esfera espana espar espera esperamo
esperant espere esperemo esperer espoir essaada essaie essanger essart essentiallie essentiel
essuye estafette estar estara estare estaria ester estheticien estilo estivale estivante estivass
estran estrangement estudio etable etabli etablit etageass etager etalement etalon etalonne etamer
etamine etamper etampure etamure etang etapa etatique ethnic etiqueta etiquetage etiquetass
etiquete etiqueter etiqueteur etirass etirer etrangere etroit etron evaluass evener evenness
eventer evento eventre eventrer eveque ever evider evitass eviter evoke evoluass evolue evoquer
exagere exagerer excavate excavateur excision exclusion excretoire excursionne exercass exercice
exercised exerciseur exert exhauss exhausted exhaustif exhausto exiger exorcise exorciser exorcisme
exorciste experiment experimental experimentale experimentar experimented experimenter experimento
experta expiation expirass expresion expressed expressif expression expresslie extended extensif
extensive extenuer extermine extinguish extinguished extorsion extracted extravase extrusion
eyebrow ezzit ezzouhour fabrica fabule facet fach facher faciale facil factorage factorerie
factorial factoriel factorise factoriser facturier faiencier faille fairer fallar falle fallo fallu
falter fame fancied fancier faner faneuse farcie fardeau farewell fartass fascie fasten faster
father fauchet fayotass fayottass fecial feeler feerie feiner feinter feler felled feller fellow
feminine fenced fende fended fendeur fendiss fendoir fenestre fenestrer fenetrage fenetrer fermage
fermat fermente fermented fermenter fermer fermete fermeture fern ferrass ferre ferrer ferronniere
fertile fertilise fertilite fessu fester festin feston festoon festoyer fetass feuiller feuilleter
feuillette feuler fever fewer fiancass fich ficher fichier fielleuse fienter fiere fige figuline
figura figurante figured figurer figuring filature file filer filete fileter fileur fileuse
filiation fill filled filler fillet fillie filmer filou filouter filtrable filtrage filtrant
filtrass filtrer finer finess finished finishing finn fir fireproof firm firman firmar firme firmo
fiscalise fiscaliser fiscaliste fisher fissile fist fiston fitter fixer flagrance flair flairer
flak flanass flaneuse flare flashie flattass flatte flatter flatterer flattest flaw flawless flecha
fleeter flemme flesh fleure fleurie flew flinch flippass flirtass flirtation flirteuse flitted
flitting flooding flor floss flotter flouass flouer flour flouring flouse flow flowed flowerie
flowering fluass fluate flue fluencie fluer fluet fluor flush fluted fluter flutter flying foaled
foiled foire foist folatre folatrer folded folder foliaire folie foliot foliotass folle follette
follow fomenter fonce foncer fonciere fonder fondeuse fondoir fondouk fondre fontainier fooled
footballer footlight footnote footstep footstool footwork forain forass forded fording fore forego
foregone foreign forer forese foresight forest forget forgo forgone forma formacion formage formal
formatif formel formelle formication formol formole formula formulation formule forte fortraite
fortuite fortunate forure fossilise foster foto fouailler foudre foue fouettass fougass fougue
fouiller fouled fouler fouleuse founder fourbe fourch fourchet fourgonne fourme fourmille fourne
fourniere fourrass fourre fourreau fourrer fourteenth foute fowled frac fracass fragon fraich
fraiseuse framed framework francese franch franchi franchie franchise franchised franchiss franci
francia francise franciser franciste francite francoi francophile francophobe francophobie
francophonie frape frapper frase frayer fraying freer freeway freeze freighted freighter freine
frene freno frente fresh freshen freshened fret fretille fretin frich fricoteuse fright frigidite
frileuse frime frimeuse fringe frio frise frisette friss frittass froid froidi fromager fromagere
froncass fronde frotteuse frouss frown fueran fueron fugue fuiste fulled fuller funner furet
fureteuse furnish furred furrowed fusel fusilleur fusionne fute fuyard gabare gabarre gabbed
gabelle gable gabriel gabrielle gade gadoue gaffass gaffer gager gagner gaiac gaie gain gained
gainier galapiat galaxia galbe galet gallium gallop gallup galonniere galop galope galvaniser
galvanisme gamin gamine gaminer ganach ganar ganara gand gandoi gane ganter gantiere gaped gaping
garaged garaje garant garass garbage garconnier gardened gardent garder gardian gardienne gardon
garenne garland garlanded garlic garnement garnie garnir garra garret garrison garrottass garrotte
garter gascon gaseou gasket gasolina gass gasto gater gateu gatine gating gaufre gaufrer gaunt
gaunter gavage gavass gavel gaver gaveur gayer gazage gazer gazetiere gazeu gazing gazoline
gazometre gazonne geante geint geinte gelass gelded gelure gemela gemelle gemiss gemmage gemmule
genant genass generador generadore generate generated genet genette genie genii geniu gente gentile
george georgia gerante gerass gerbant gerbe gerer germain germanophile germanophobe germen germon
gestation gesto ghalef ghallef ghanem gibber gibbered gibbon gibet giboyass giboyer gifle gigotass
gill gille gilt ginned girafon giravion girdled girth gitan gitane giter giton gla glacer glaceu
glaciaire glacier glaiser glaisiere glance glande glander glassie glatir gleam glebe glenn gliome
gliss globe glome gloom glossie glossite glouss gloved gluau glucoside glume glycerie gnash gnawed
goaded gobass gober goblet goddess goder goggle goguette goinfrass goldfish golfe golpe golpea
gondass goner gonflage gonflante gonflass gonfler gonna goosed gordien gordon gore goret gorged
gorger gorget gorila gorilla gorille gorra goss goton gotta gotten gouaillass gouffre goulu gourass
gourd gourdin goure gourme gourmet gouss gouttass gouvernance gouvernant gouvernass graben grade
graded grader gradin graft graille grain grainer grainiere graisser gramine gramo gran grander
grandet grandi grandie grange granite grant graphical graphie graphisme graphite graphiter
graphiteu grappin grasa grass grassiest grate grated grati gratine grating gratte gratter gravelure
graven graver gravest graviter grease greasiest greass greater grebe gredin gredine gree greed
greene greened greet grege greler grenade grene grenouiller grenouillere grese greser greviste
grignoteuse grillade grillager grillageur grillass grilled griller grilloir grimass grime grincer
grind grinned gripe grippe gripper griser griset grisette grisoler grisoller grison grisonne
grisonner grita gritar grite groan groaned grolle gronde gronder grooviest grope groped gross
grosser grossest grossi grossiere grossir grossiss grotte grounded grounding grouped grouper
groupie grouse growth grub grubbed guante guarda guardan guarde guarded guardian guardiane guardo
gueable guebre guelfe guepiere gueret guerison gueriss guerra guet guidass guinder guine guiper
guitarra guitoune guivre gulden gulf gummed gunite gunner gust gusta gustar guste gustie gypse
gyrate gyration haber habil habile habilitation habillable habille habitacion habitacione habitacle
habitant habitante habitass habite habito habituation hable habre hachure hachurer haddock hagan
hainaut haire hairie halage haley halter haltered hambre hameau hameconne hammam hammed hamper
hamria hanaa handie handled handler hanged hanging hanker hante hanter happer haran harass hardie
harian haring harle harmonic harmonie harmoniou harmonium harnessed harpie harri harried harshness
harvest harvested harvey hate hater hatier hatif hative hauss haver hawai hazier header heading
headland healer healing heaping hearse heated heather heating heaved heaving hell hematome hemine
henni hennie herir heriss herman heroic herring herse hewed hiding hieble hier highland hija hiking
hilt hipper hipping hisser hived hiver hiving hoarse hobble holidayed holier holler homeland hondo
hone honeycomb hongre hongrer honnir honore honorer honte hoofed hooked hooped hooted hooter hoove
hopital hopper hopping horded horloger horlogere horseback horsed horseman horseplay horsepower
horseshoe hospitable hospitale host hostel hostessed hotele hotter houass houda houe houpper
houseboat housed housework housser houssoir hove hssaine huele huelga huffed huiler huileu humer
humidifie humidified humor humour hunger hurrie huskier hutte hybrider hybridite hydratass hyena
hypothequer hypothetique iberide imagina immaterial immateriel immersed immobile immobilise
immobiliser immobilisme immobilite imperdable imprecision impresion impressing impressionne
imprevision imprimant imprime imprimer imprison incapable incensed incessible inclassable
incubateur incubation indatable indicado indication indole inducteur industrial industrie
industrieu industrieuse infaisable infect inferass inferieur inferior infime infini infinie infirme
infirmer infirmerie infirmite infirmitie inflammable inflation informer infuser ingenie ingenier
ingeniero ingenieu ingenieuse ingeniou inject injecte injecter injection inlassable inondable
insecte insecto insense inserable insert insoler inspect inspiring instalacion instillation
instrumental instrumente instrumented instrumenter instrumento inter interact intercale intercept
intercepteur intere interet interfaced interfere interject interjete interment interna internat
interne interned interner interno interpole interpose interpret interrupted interruptor intersect
intervene interwoven intimer inventer inventeur inverselie inverser inverseur inversive invertase
invertebre inverted invertir investiss investissent investisseuse iran irisation irreparable
irresponsable irrigating irritation isole issant issante jable jabon jacked jackknife jackknive
jaded jadi jake jane janet japan japone japonne jappass jarde jardinass jardine jardiner jardinero
jardinet jardineu jardiniste jardon jaross jaunet jauni jaunie jedi jelled jellie jellied jeter
jette jettie jeune jeunet jeunot jeunotte jibe jigger jigging jinete jitter jodan jodida jogged
johan joined jollied joual jouant joue jouent jouit joutass joute jubile judelle jugent jugging
juice juiced juicier jumel jumele jumped jumpier junta junte jupon juponne jurar jurass jurer
kabbale kabyle kach kalel kalium kamilia kandjar kangaroo karat karen kascher kayac keaton keened
keener keeper kefir kelp kendall kenneth kept keratite kermess kernel kerosene ketch keyboarded
keying khalifat khmer khmere kidnappe killed kilometrass kilometre kinder kindled kindlie kipper
kite knifed knotted knout known kohl kong koramic kraft labelle laboure laboureur labre lach
lactation lade ladron lager lagging lagune laide laie laimoune lain lainer lainerie laineu lair
laird laissant laissent laisser laitiere laiusseur lakiste lamass lambda lambruch lamenter lamento
laminaire lamine lamineu lamper lancer lancha landaulet lande landed lander landie landladie
landmark landowner landslide lane lange langue langui lanier lanoline lanterneau lanterner
lanternon lapass lape lapidaire lapine laptot larde larded larder larger larrie lash lass lassant
lassante lassass lasser lassitude lasted lather latine latter laud lauded launder laure laureat
laurel lavado lavandiere lavar lavender laveur lavisher layered laying laymen laymoune leafiest
leagued leaned leaner leaning learn leatherie lecheur leerier legat legende legitimate legrand
legue leisure leland lemon lenteur leotard lesant lesante lesass lesbiana leser lesion lessen
lesser lessiver lestage lester lethal letra letter lettered lettone lettonne leurrass leurrer
levage levantin levanto leve lever levered levier levron levronne levulose levure liable liane
liante liar liard liarde liass liber liberate libere libertaire liberte libertin libertine libra
libro licteur lieuse lievre lifter liftiere liga ligature ligaturer lige lighted lighten lighthouse
lightweight ligot ligotass ligote ligoter liking limage limass limbaire limbo limeuse liminaire
liming limoger limonaire limone limpia linette linger lingere lingering lingo lingoe liniere lining
linter lipase lipsticked lire lisa lisage lisere liserer liseur lisier lisiere liss lisseuse
lissier lissoir listage listel lister liter literie lither littler liver livest livrer livret
lizard llamaba llamen llave llegan llegara llegaria llego lleguen loader loafed loan loaned lobaire
lobass lobster loca locale localizar locution lodge lofer logging logicielle logicien logra
loincloth loiter loiterer lola lolled lombric longane longe longer longing longrine longuement
longuet loot lopin loquer lord lorded lorrain loser lotisseur louanger louangeur loud louder loueur
loueuse loufer lounge lounged loupass louper lourde loure lourer louver lovable lover loving
lowdown lowered lowlie loyer luette lugging luisant luisante lulled lumber luminarie lumineuse
luminou lunge lupin lurette lusted lustie lustral lustrale lustrer luter luther lutte lutter lynch
lyser mach machete machette machin machinale machined machiner machinerie maconne maconner macque
madden madder maderise madina madison madone magasine magasiner magasiniere maghrebin magmatique
magnat magne magner magnesie magnesien magnesite magnetic magnetism magnetite magnetoscoper
mahratte maiden maie mailed maille maillet maillon maillotin mainframe mainland maintenant
maintenue maire mairie maisonne maitre maitress majeur major majore majorer making mala maladie
malaxe malaxer malik mall mallet mamelle mamita mammal mammite manade manage managed manana
mancelle manchette manda mandan mandar mandare mandarinal mandarinat mandarine mandaron mandarona
mandat mander mandolin mandrill mandrin maneger manejar mange mangeotte mangeur mangeure mangie
mangier mania manicured manier manille mannequine mannequiner manner mannite manoeuvrer manoeuvrier
manouvrier manque manson mante mantel mantente mantique manuallie manucurer manueline maorie maouss
maque maquette maquillaje maquillass maquille marante marbled marbrer marc marcassin marcha
marchand marchandass marchande marcho marcie marco marecage marechale marechauss maremoteur
margarine marger mari maria mariale marier marina marinage marine marion marionnette marker marlou
marmitage marmiter marmot marnage maroon marquetass marraine marre marred marriage marrie married
marrow marshal marsouin martie martre masa masaje mascarade mascaraed masculine maser mashed masiva
masquer mass massacrer massaged massed masser masseter massira massive massue mastic mastique
masure mata mataf matala matame matar matare matass match matchbook matched matematica mater
materiale materielle maternel mathematical mathematise matiere matir matiss matoir matron matt
matte matted matter mature maturer mauled maxima maya mazoute meal meander meandre meandrine meant
measured mecanicienne mechanical mechanism medal medalla meddle medial mediale median mediateur
mediation medica medicaliser medicallie medicate medicated medicinal medicinale medida medievale
medina medio medulleuse meeker megan megaphone megere megir megiss megisser meistre mejor mejore
melange melanger melangeuse melanine mellowed membraneu membranule memento memoir memoria memoriel
memorise memoriser menace menacer menade menagement menagerie mendelien mendelienne mendie
mensuelle mensure mental mente mentie mentir mentor menuda menuise menuiser meplat meplate
mercaticien merchandise merchandised mercie merde merisier mermaid merrill merveilleuse mesalliance
meshed message messager messagere messed messeoir messer mestre mesurer meta metabolique metallic
mete meteor meteore meteoric meteorique meteorise meteoriser metere metida metier metiss metrer
metro metteur mettre meubler meugle meule meuse mezail miauleuse micheline microbalance microbe
microcode microcomputer microcoque micron microprocesseur microprocessor microscopic microwaved
middle mide mielleuse mienta mierda mignon migre migrer miked miking milla mille millimetre millone
miming mimolette mina minage minbar mince minced mincir mincissant mincissante miner minette mineur
miniaturer miniaturise minibuse minicar minicomputer minier mining minuet minuse minuted minuter
minutie minuto mira miraba mirad mirada mirage mired mirer mireur miring miro miser miseria
misogyne missed missel missive mitage mitass mitch miter mitiger mitose mitre mixe mixed mixite
mixte moan mobiliere mobilise mobiliser mobilite mobilitie mobistar moblot moccasin moch mochete
modal modale moderass moderer moduler modulo moelleuse moeur mofette moise moissonnass moissonne
moissonneur moitass moiter moiteur mole moleste molete molino molle monastique monder mondial
mondiale moneda monetaire monetique mongoose monitoire monitorat monitored monkey monnaye mono
monoplace monopole monopolise monopoliser monopoliste monopsone monosepale monstre mont montagne
montagneu montar montass monte monter monteur montie montoir monton montone montrer montueu mooing
moor moored moose mope moping mopped moquetter moral morale morde morfal mortaiser mortale mortel
mortie mortifier morutier morutiere mosan mosane mosette mosque moss mother motocycle motocycliste
motopompe motorcycled motore motored motoring mototracteur mottass motter motto mouchete mouchette
moud moue mouettass mouette mouetter moufle mouflette mouillage mouise moukere mouler mouline
mouliner moulinette moulineur moulinier moulu moulue mountainou mouron moused mousie mousme moussa
moussed mousser mousseu mousseuse moussoir mousson moussu mout moutier mouture mouver move moverno
mowing moyette mozette much mucha mudarse muddle mueble muerde muestre muet muezzin mugir mugiss
mujer mujere muletiere mulette mull mulled mulot multiplie multiplier multiprocesseur mundial mundo
murage murie muse mused muselet muser mush mushed musica musicale musicallie musico musiquer musoir
musque muss mussed mussel musser mussif mussive muster mutass muter mutique mutter mutuallie myriad
mystere mystic mystique nadar nager naked name nancie nantie nape napped napper narghile narghileh
narration nass nate natter nattie navaja navel navigate navigator navrer negra neiger neoformation
nette nettoyante nettoyass nettoye nettoyer nettoyeuse networked nevada neve newer newman nictation
nielle nigaud nightgown nightmare ninnie nippe nippie nitration nitre nitreu niveal nivel nivelle
noel noie noisette nommass notation notera nougat nourriss nourrissant nove novela novell noveltie
nover nueve numerise numerotass nursed nursemaid nutation nutritif nutritional nutritiou objection
objective octaviass octavie octavin octaviu odeon odometre oeillette oestral oestrale oeuve oeuvrer
ofender offender officer officie offrant offstage ogle oilier oiseu oliver olympe omnium onduler
onduleu onduleuse onglet ongule operate operated operatic operative operatoire operator opposable
opposante oppose opposite oppresser oppression oppressor opprime opprimer optima orage orangerie
orante oratrice orchestral orchestrale orchestrass orchestrate orchestrer orchid orchite ordination
ordonnateur oreillard organisent organism organisme organist organiste organite organizar organsine
organsiner orge orgie oriflamme originator ormille oronge orseille orthopedie orthose oseille
osmosi otique otra otto ottomane ouille oujih ourdi ousted ouster outillass outille outilleur
outwit ouvrant ouvre ouvrer ouvriere ouvrir overboard overprinting overran overshoot overshot
overweight ovuler oxygener pace pacificateur pacifie pacified packing padded paddie paddled paddock
padlocked pagar pagara pagare pagaria pager paginer pagre pagure paid paient paillass paillassonne
pailler paillet pailletass paillette pailleu paining painted pairle pajaro pala palace palai
palanch palangrer palanguer palanque palate palatin palatine pale paleron palet paletot paletter
palettise paleur pali palie paliss palisser paliza palled pallier palma palmed palmer palmette palo
palonnier palotte palper paltrie paltrier paluch pame pamper pancake pancreatine pander pandore
pane paner panic paniere panifier panneautass panneaute panner panonceau panoufle panser pantalone
pantelle pantenne panther pantin panting pantographe pantoise pantoufler pantouflier pantrie panure
panzer pape paperweight papie papille papillon paque paquet para parable parada parade paraded
parado paraffin paraffine paraplegie paratonnerre parceller parcellise parch pared parenting parer
parere paress paresser pareur parfume parier parieur paring parisien paritaire parjure parked
parkerise parkway parler parloir parnass parquass parque parquer parquete parqueter parquette
parred parring parse parsing parsley parson partage partagent partaking parte partenaire particular
particule particuliere parting partnered parue parvienne pasaporte passait passant passeport
password pasta paste pasteque pastie pastor pasture patan pate patene patenting pateu patho pati
patienter patine patio patiss patisser patissiere paton patre patria patrie patrol patter pattu
pature paulette paumier pauper pavane pavillon payer paying peanut pebroc pebroque pece pechette
pedal pedale pedaler peddle pedicule pedicurie pedire peered pegar pegre peigner peignoire peille
peine peinte peinturer pekan pelasgique pelass pele pelean pelerin pelerine peliss pellagre pellet
pelletass pellete pelleter pelleteur pelletiere peloter peloteuse peluca pence pendille pendoir
pendouille pendue penduler pendulette penetre penetrer penil penknife penknive penne pensez pension
pensionne penson pente pentose pentu penture peonie pepiass pepier pepite pepped pepper peppered
peramele percheuse percluse perdi perennise perforate perforated perfumed perfuse perfuser perime
perimer perish perked perking perler perlon perlouse permien peroniere peroreuse perot perou perro
perruquier persane perse persel persienne persil persille person persona personable personaje
personale personallie personnage persuasion pertain perte perter perusal peseta pesette peson pess
pestass peste pester petiot petiote peton petrel petri petrie petrifier petrir petrole pettie petun
petuner peuplier pharmacien pharmacope phillip phoned phonie phono phonographe photocopiass
photocopie photocopied photograph photographed photographic photographier photographing
photographique photometre photon phtisique piaille pian pianotass pianote pianoter pickaxing picket
pictographie picturale pictured piddle pieced piel piensan piensen pier pierce pierda pierreuse
pieton pietonniere piffer pigne pignon pilass piler pilet pileuse pilier pillass pille pilleuse
pillowcase pincer pinching pincon pine pineau pinion pinnacle pinning pinnothere pinot pint pinta
pintar pinte pinter pintor pionce pioncer pioneered pionner piper pipier piqure piscina pise pissat
pista piste pister pistil pistol pistole pistou piton pitonner placa placarde placarded placarder
placed placer placet placid placing plafonne plafonner plafonneur plaga plagiaire plagiat plague
plaice plaidante plaide plaider plaint plainte plaire plaisante plana planar planchass planea
planed planeite planeo planer planet planete planeuse planing plank planner plano planque planta
plantain plantass plantation planted planteur plaquer plaqueuse plasmatique plaste plaster
plastered plastico plastie plastifiass plastifie plastiquage plastiquer plastiqueur plata platane
plateaued plated platiere platinage platiner plating platinise plato platoon platrer platreu
platriere platter playa playable played playhouse plaything pleat plethore plie plieur plieuse
plinthe plique pliss plomber plombifere plombure plonger ploque plotter ployable ployass ployer
pluch plumaison plumbed plumer plumier pluming plumper plumping plunge pluse pluss plying pneumatic
pochete podded poder podran podre podrian poeler poema poeta poetrie pogne poignarde poignarder
poilant poile poiler pointal pointass pointe pointer pointeur pointing pointu pointue poiroter
poison poisseuse poitrine poker polaque polder pole poli polio poliss polisson polite politess
polka poll pollen pollo polluant polluass pommader pomp pomper pompeu ponce ponceau ponder pondere
ponderer pondeuse pondoir pondre pone ponga pongo ponia pont pontage ponte ponter pontet pontil
pope popeline poppie porcelain porcelainier porch pore pored porou porridge portate ported
portemanteau portemine porter porterie porteur portier portion porto portor portuaire posemetre
poser posie possess postage postal postcure posted posterite postier postiere postre
postsonorisation postule postura posturale postured potable potage potager potagere pote potele
poterne potier potiere potin potiniere potometre potted pottering pouch poudrer poudreu pouffer
poulaine poulette poulot poulpe pounce pourboire poured pourpre pourprer pourra pourtour pouss
poussent poussif poussine pouture powderie powered powerfin powerhouse powering powwowed praise
pralin praline prame pratt prayed praying precession prech prechambre prechauffage precheuse
precieuse predateur predation predatorie predigere prefiere preformation prelatine premiered
premontre preparer prepayer presa presentait presentlie presento preserver presion preso
presonorisation pressentir presser presseur presseuse pressoir pressurage pressured pressurer
pressureur pressurise presta prestige prestigieu presure presurer pretass preter prevenue prevision
preyed pri priant priante prided prie pried prier prieure prim prima primal primarie primarise
primarite primat primed primer primmer primo prince printed prisa priser prision prisione prisme
prison priss probite proceed process processed processif procession processu prodige producteur
profane profere profesor profesore profess professed professer profession professor proffer profile
profit profite profonde programmateur programmed programmeuse project projected projection
projecture projete projeter projeteur prolixe prolixite promet promoteur pronass proneuse proof
propanier proper properer prose prosecteur prosecutor prospecteur prospector prosterne prote
protect protected protecteur protectorat proteger proteide protele protester protesto protet
protogine proton protractor proven provenue provisoire provitamine proyecto proyer prussien
prussienne psallette puante publiable publiciste publicitie publiclie puddle pudieran puente puesta
puffed puffier puisette pulgar pullman pullover pulveriseur punie punier punishing puno punt punta
punter pupe pupitreur purete purifie purified purot purotin purred pursed pursue puse pussie puto
putrefier putter puzzled pyrometre qaeda quai quaint quainter quant quarre quarried quart quartager
quartanier quarte quartenier quarter quartet quartette quater quaver querido quetass quiscale
quisiera quit quota raban rabat rabatte rabatteuse rabbi rabbin rabiot rabotass rabote raboteu
raboteur raboutass raboute raccorder racked racketter radeau rader radiate radiated radiation radie
radier radieu radii radioactive radiobalise radioconducteur radiodiagnostic radioelectricite
radioelectrique radiometre radiophare radiophotographie radioprotection radiotelephone
radiotelephonie radiotelephoniste radiotelescope radiu radoteur radoteuse rafle rafter rage rager
rageur raide raided raideur raidir rainer raining ralant ralement raleur rallonger rama ramer rameu
rameute ramille ramonage rampement ramure ranconne ranconner randonner randonneur rang ranged rango
ranked ranker rapetass rapider rarement rasass rasette raseur rater rather ratissoire raturer
ravoir rayo rayonnante rayonnass rayonne reactiver readier readmette reale realer realise realiste
realitie realm realtie reaper rearme reass rebat rebate rebatte rebord reborder reboute rebouteur
rebouteuse rebut rebute recarder receive received recel reception receptionnass recessing recevoir
rechanger rechante rechanter rechapage recharged recharger recherchent rechercher rechute recidiver
recordar recordare recorde recorded recorrer recoud recoupement recrite recrue recruited
recruitment recruter recruteur rectal recu recule reculement redder redevoir redo redonder redorass
redressed redresser reed reessayass refer referer reflet reflexe refoulement refrenement
refrigerador refrigerante refrigerate refrigerated refrigeration refroidiss refuter regan regina
regisseur registered registrar registre registrer reglet reglette regrat regress regret regrette
reina reino rejailli relaxe relayer relent relevement reliant remark remarque remarquer rememore
rememorer remet remette remittance remolque remonte remord remordue remorquass remorquer remorqueur
remoter remoto remouch remoule removable remove rempote remuer remunerating renal renard renaude
render renegaded renegate renege reneiger renewed renflement reniflement renoue renovating renover
renta repaid repaie repaire repartiteur repartition repass repasseur repay repeat repete repeter
repetiteur repit repita repite repo repondent repondeuse repondue reporteur repreneur representatif
representation representativite repress reprieve reptation repu reputation repute reserving
residant residante residencia residente residential residentielle resilience resilient resistant
resistante resistass resister respirateur respiration responder responsible responsiblie ressass
ressasser ressayass resservir ressuass ressuyass restaurante restaurass resto reston restrain
retaliate retaliation retardateur retine retira retiration retord retorque retorquer retrieval
retrieve retrieved revasser reveal reveilleur revel revenging rever reverer revering reversion
reverting revetir reveu revirement revising revocation revote revoter revu ribote rich rico rider
rife rifer riffle rifled rifler rifted rile rimeur rimmed ringard ringed ringlet rioter risotto
ristourne rivelaine river riveraine rivetass riveter roban robin robing rocket rodar rogue role
rolled rollier romain romana romancass romance romand romane romani romano rome rompan roneo
ronflante ronge rongement ronger roosted root rooter roping roquette rosass roseau roser rosie
rosiere rosir ross rossass rosser roster roter rotir rotisserie rotor roture rouage rouan rouer
rouet rouette rouged rouget rougeur rougi rougie rouiller roule rouleaute rouler rouleur rouloir
roumi routed routier rouverain rouvre royallie rubane rubie rubio rueda ruiler ruining ruisselle
ruler rumeur rumor rupo rusass rutina sabado sabana sabayon sabbat saben sabena saber sablon
sablonniere sabor sabote saboteuse sabra sabran sabremo sabrer saburre sacado saccage sack saddam
sadder saddled sade sadri safelie safer safir safrane safre sag sage sagittaire sagitte sagouin
saignant saignante saille saisonner saisonnier sakiet sala salarie salarier salen salep salicaire
salin salivaire sallie salmon salomon salonniere salop salope salopiot salpetre saltation salter
salutaire salvage sampang sana sanctuaire sand sanded sandier sanding sandre sandwiched sandwicher
saner sanglass sania saniat sanie sanitarie santal santo saper sara sarde sari sarrette sarriette
satelite satellise satelliser satellited satire sature saturer satyre saucer saunage sauner saunter
saurer sauri sausage saute sauteur sauvageon sauvagine sauver sauvetage savage saver saveur
savonnette savonniere savoure savourer sawing sbire scalaire scalde scaled scalie scalpe scandal
scandale scandaleu scander scanned scanter scar scelle sceptique scheol schoolboy schoolteacher
schorre scialytique scolarise scolarite scooted scorch screwie scripture scroll sculpte sculpter
sculpteur sculptor sculptural sculpturale sculptured sealing seam seaman seamed seamen sean seattle
secher secour secouriste secretage secretaria secretarial secretariat secretario secretass
secreteur secretine secretive secretlie secretoire sectaire sectateur seculaire securelie
securitaire seda seeded seeing seemed seep seeping segmental segmente segmented segmenter seguida
segun segura seille seing selenieu self seller sello selon selve semble semen semonce semple sen
senal senateur senator sender sendero senior senor sense sensed sensore sensorie sensuou sentar
sentier sentir separe sera sere sereuse serfouette serfouir serfouiss serge seria serial seriel
serier serieuse serine serio serment serrage serrer sert sertie serval serve served serviced
servicing servie servile servilite servir serviss serviteur servofrein servomoteur seth settable
setter settle sever severe severer severing sevir sevre sevrer sewn sexing shack shaft shaker shall
shamming shampooed shampooingne sharon sharpen sharpened shave shaved shaven shaw shear sheave
sheering shellfish shelling shelved shepherded sherrie shied shift shinning shipshape shiver shook
shooter shopping shortage shortest shorthand shot shouldering shove shoved showed showier shredded
shrewder shrimping shrug shuck sick sicker side sided sidere siderer sieger sien sienta sierra
sifflant siffleur sift sigan sign signale signe signer siguen silence silenced silencieuse
silencing silencio silhouetted silhouetter silla silo silverie simien simile simon simoun
simplement sing singe singed sinner sinning sinologie sinologue sipping sirena siring sirocco
sirviente sirvio sirvo sister sitar sittelle situant situent situer skateboarded skated skater
skein sketch sketchier skewer skewing skimming skimping skinning skipper skippering slake slalom
slalome slamming slander sleek sleeking sleep sleepless sleeting slept slewing slice sliced slicker
slid slipped slipperie slipping slitter sliver sloop slope slower slum slumming smarter smell
smelling smoke snag snake snatch sneak sneaked sneakier sneering snicker sniper snipping snitch
snober soar sober soberer sobra societaire societie socked socratique soda softball soignant
soignass soixante sola solder soldeur soldiering soleaire solfie solidaire solitaire soltar
sommelier sommer somnifere sondage sonder sondeur sone songe songer sonic sonnante sonne sonnie
sonometre sonrie soon sorbet sore sornette sort sorte sotch sotte souani souchette soucier soude
soudier soudiere soudoyer soufflant soufflass souffle souffler soufflet soufflete souffleter
soufflette souffleuse soufflure souffrante souffre soufre soufrer soufreur soufriere soulage souler
souligner soumi sounder souper soupeur soupirant soupire sour sourciere sourer sourie sourire
sourit soutenue souterrain south southern soutienne soutient soutier soutire soutirer souvenue
sowing sown spaced spaded spadel spanned spanning spar spared sparer sparing sparrow sparse spart
sparte sparterie spat spate spath spathe speak spear specialise spectateur spectra spectrale
speedboat spelling spewing sphincter spiced spicie spie spirant spirante spire spirille spirite
spitter splatter splice splinter splinting split splitte spolier sponde sponged spongie spore
sportivite sprang sprayed spre sprig springie springier springing sprinkle sprinkled sprint sprinte
sprinted sprinting sprout sprung spun spur spurt spying squared squatter stack staffe stag
stagecoach staged stagnante stagne stair stale stall stalle stan stare starfish starker started
state stater stationarie stationed stationne statique statu statuaire statuer stature statuse
statut statute stave stayer steal steamed steamie steamier steamroller stearine steatite steeling
steep steeper steeping steer stele stella stem steppe stepped steppeur stere stereochimie
stereoscope stereotype sterer stern sterne steve stewing stickie stickier stickler stiff still
stinger stint stitch stocker stockholder stole stomp stonie stoop stopper stopwatch stored
storehouse storeroom storie stouter straddling straighten straightened straighter strain straining
strand strangling strap strapping strawing straying stream streamer strewn striation striding
string stringing stripe stripped strolled strove stucateur stuck studie studieu studiou stuff stump
stun styled styler stylographique suaver suber suburb sucrer sucriere sudor suena sueno suerte
sueter suette suffer sufferer suffira sufre sugarie suinter sujette sultanat suma sumac summed
summon sundial sunflower sunscreen supercherie superciment supercomputer supere superflue superieur
superimpose superiore superposer supervise supervised superviser superviseuse supervisor supper
supple suppleant supplee supplemente supplemented supplementer supplice supplicie supplied supplier
supplique supporte supported supporter supportive suppot suppuratif suppure suppurer supremo suret
surete surette surexpose surfaced surfacer surfait surfaite surfass surfboarded surfer surge suri
surir surjet surjetass surjete surjette surreal surveillant surveillante surveillass survente
survey surveyor survirer suspensif suspensive suspensoir suture suturer swat swear sweatie sweeping
sweet sweeter swelling swept swerving swig swish swoon swordfish swung syllabe symbole synodal
synodale synthese synthetise synthetiser tabac tabard tablar tableautin tabled tablent tabler
tablespoon tabletier tabor tabulate tabule tacher tackie tagal taie tailler tailleuse tain taint
tale talent taler taleth talion tall talla tallage talle talleth tallie talmouse talonne talvez
tamarin tambourinage tambouriner tambourineur tamer tamiserie tamisier tamper tampon tancer tang
tanger tanja tanker tanner tante taon tapered tapette tapin tapine tapiss tapisser tapissiere tapon
taponne tapote tarass taravelle tarde targuer tarnish tarpan tarred tarrie tarried tarsien tarter
tasseau taulier taurin tavele tavelle taxicab taximetre taxiphone taylor tcharchaf teach teared
teaspoon technical technicienne technicise techniciser technicite techo tecnico teenager teeter
teethe teille teilleur teinte teinter teinturier tela telebenne telecommander telecopie
telegraphiste telemecanicien telemesure telemetrer telemetreur telemetrie telenet teleobjectif
telephonage telephonass telephoned telephoner telephoning teleradio telescopage telescoped
telescoper teletravail televise televiser televising televisor televisuel tell telle temen temer
temoin temor tempe temper tempere temperer tenailler tendeuse tendoir tendue tene tener tenet tenga
teni tenso tented tenter tenture tenu tenure teoria tercass terne terpene terraced terracing
terrage terrasser terreautass terreaute terrer terreu terri terrie terrien terrific terril terriss
territoire tersass tertre tessiture testateur teste tested tetard teter tethered tetin tetrapode
tette thallium thank theatrale theier their theorique therein thereon theriaque thermite
thermochimie thermocouple thermoelectricite thermoelectrique thermomagnetique thermometrie
thermoplastique thermopompe thermostable thetique theurgique thiamine thicket thief thing think
thirteenth thompson thong thorine thorn thorne thoron thread threaded threat thrill throat thrown
thymique tiare ticked tiedi tienen tient tier tillage tille tiller timber timbrer timer timescale
timetable timmie timore tingle tint tintass tinte tinter tipule tira tirailler tirailleur tirass
tirer tiro tiss tissue toaste toasted toasteur tobogganed todavia toeing toil toiled toiler
toilettage toilettass toiletter tole tolet tolite toll tomar tomare tomaron tombelle tomber tomer
tomme tommette tondiss tone tonic tonicite toning tonique tonnelage tonnelier tonner tonte toolkit
toot topic topple torchere tordeuse tordue toreass toril torneo toron toronne torque torre tortore
tortorer tortueu torture torturer toting touabel touaregue toubib toucan touer tougher touilaa
touloupe toupe toupille tourbe tourbeu tourie tournebroch tourner tournesol tournique tourniss
touron tourte touselle toussaille toussoter toward toying tra trac tracer traceuse track tracked
tractation tracter traded tradicion tradicional traditeur tradition traditionallie traduccion traen
traffic trafico trafiqueur tragic traia traiga traigo trailed trailing traille traine trained
traineur traiter traitor tramail tramass tranch tranchass trancheur transact transaction transcende
transcended transcender transcrit transducteur transduction transi transie transient transir
transite transited transiter transitif transition transitional transitionnel transitionnelle
transito transitorie translate translater translatif translating translocation transmette
transmisor transmit transmitter transparente transparu transpirer transportable transportass
transporte transported transporter transporteuse transpose transposer transpositeur trapped trapu
traquass traquer traqueuse trate travaillait travaille travailleur travel travelage trawler trayeur
trayeuse treacherie tread treat trebuch treed trefile trefle tregua treille trelli tremie tremouss
tremper trempette tremplin tremule trente trepan trepane trephone trepide trial triangle triangule
triass tribu trick tricotass tricote tricoteur tried trigle trill trille trimass trimer trimmed
trimoteur tringler trio triol tripled tripler triplet tripo tripot tripoter tripoteur tripped trite
triter triton triture triturer troch trolled trompe tromperie trompete trompeter trompeuse tronch
tronconnass tronconne tronconneur troner troqueur trottant trotter trotteuse trottinante trottiner
trottoir trouass trouer trousser trousseur trouver trowel troya truc truco trued trumped trumpeted
truqueur tuable tub tubard tubarde tubing tubo tubule tuck tuee tuile tuiler tuilette tulip tulipe
tumbled tumbler tummie tumor tuni tunicelle turbe turbin turbocompresseur turbomachine turbomoteur
turbopompe turbot turne turning turno tussor tuya tuyautass tuyaute twinge tyler typon ubiquite
ubiquitou ultramicroscope underwent uniate unie unirte unisexue united unitie untie upholster
upholstered upholsterie usada usiner usne usted ustede utensil utilitie vacacione vacancier
vacanciere vacante vaccin vaccinale vaccinate vacciner vaccinide vaccinier vachard vachere valet
valeter valga valia valide valine valiser valla valleuse valley vallonnass valorisant valouse valse
valuss vandoise vaness vanner vanneuse vantass vante vanter varan varech varon varron vaseline
vaste vaster vehement vehemente vehicle vehiculer vehiculo veillass veille veiller veilleur veiner
veineuse veinte vela velement veler velocite velocitie velomoteur veloski velouter velvetie vende
vendedor vender vendiss vendor vendra vendue veneneuse venere venerer venet veneur vengeant
vengeante vengeass venger vengeur venia venitien vent venta vented venter venteu venteuse ventilate
ventilator ventile ventre venu veran verano verdeur vere veretille verga verge verged vergence
vergette vergeure vergne verier verin verine verite vermeil vermet vermille vermoule vermout
vermouth verne vernie vernir verno verra verranne verrine verrue verse versement verser verste
vertu vervier vesicule vesiculeu vest vested vestir veston vete vetilleuse veto vexer viander vicie
vickie vidage vidanger vidangeur vieilless vieilli vieillie vielle vieller vienen viento vientre
vierne vieron vigneture vile viler vinage viner violar violatre viole violer violet violeuse
violier violine violo violone virage virass virose virtual virtuallie virtuel viruse viseuse
visiophonie visit visita visited visiter visiteuse visnage visqueuse viss vissage vista viste
vistete visuelle vitamina vivia vivio vivotass vocale voce vogue voiced voie voiler voilure
voiturage voiturer voiturier voiturin volage volante volar volcan vole voler voleter voleuse
volleyball volo volt volte volter volve volvere volvi volvio vosotro votant vouer voulu vouluss
voutass voyaged voyager voyant voyante vuelan vuelo vuelvo vuestro vulture wadding waffled wafted
waited waiver waking walked walled wallie walling wallpapered walter wander wanderer waned ward
warehoused wash washed wasted wasting watchdog watchman watchmen waterie waterproofed wedder
wedging weeding weigh weightie welded welling welter welting western what whet whiten whiter
whittling wholesaled wholesaler wholesome widow wielding wilder wipe wishing witch witched wither
wooded woodland woofed word worded workbench worked would wrangle wrangled wretch wright writer
yoghourt yogourt zetete ziaten zitouna zitoune zorra zython ابقا ابنته اتصل احده احدي ادا اراك ارون
اريك ازال ازمه ازهار اسالك استعاده اسطوره اسما اسمعه اسمك اسمه اصلح اضوا اعطيه اعمال افلام اقرا
اكان اكنت امامه امتلك امساك اموال انام اولا اونيل اياك ايما بابي باتي بارد بارده بارسال باري بال
بالغه بانني باني بايه برامج برايس برايك بركه برلين بروطون بروفيسور برويتك برويه بريد بريك بريه
بساطه بسيط بسيطه بشر بضاعه بطانه بلده بمادا بنيت بواسطه بوبي بورتر بول بيان بيته بيدي بيكا تاتي
تاجر تاخير تاركه تالته تامن تبين تتحكم تتغير تتير تجارب تجدي تجري تدري ترحل ترمي تروي تري تريد
تسيطر تصلح تصور تعلم تعلمي تغير تقاتل تقاطع تقطع تقليد تقنيه تقيم تكون تكونا تكونوا تكوني تلات
تلاتا تلاته تمتل تمتيل توان تواني توره تيار تيري تيكوين جاكي جانبا جانبي جانيت جايت جبان جدوي جديه
جراه جلب جلوس جنوبيه جواب جوار جواز جوان جوردن جولييت حاده حافض حافه حانه حديديه حراس حضره حفاض
حفره حمريه حمله حوله حيوان خاين خبره خبير خدم خصوصا خلال خلفه خيال داخل داخله دافيه دانيل داهبه
دايل دكاره دكريه دهاب دهبوا دوريه ديزي ديفيد رايه ربيع رجلي رحل رسميا رسميه روبين رويه رياح ريح
زياتن ساحه ساده سارت ساره ساري ساكنيه سالميه سامي سانت ستاتين ستارك سدري سريه سكاي سكوت سكوتي سلوك
سماع سمع سموك سنتر سوال سيناتور سييا شابه شانه شاني شجار شرايح شرف شعور شيت شيلي صناعه صيني طاريه
طالبه طبيعه طراز طنجه طوابل طيار طيله عالقه عامه عايلته عايله عقل عقود عمره عمليه عميله غاليه غايه
فانه فرانسيس فرايزر فلاح فنان فوستر فيرم فيكتوريا فيل فيليب فيني قادمه قدمه قدمي قطاع قيمه كاتب
كاتي كارا كارته كاري كاسي كالي كاميرون كاميليا كانت كانغ كانك كانو كاني كايل كاين كبري كتابه كتابي
كتيره كحول كلما كليا كنتما كنز كوبا كولين كونغ كونك كونور كيتي كيرا كيسي لابي لاري لاكتر لاكون
لفتاه لكان لوتر لوري ليزا ليستر مادا ماده ماري ماريا مالا ماهي مايا مايه مباراه مباشر مباشره مبروك
مبكرا متعلق متله متورط مجال محافض محال محقه محليه محمل مخيفه مديره مرات مرحه مروحيه مستقر مسيول
مصاص مطار مطاع معني مغلقه مفتوح مقام مكانك مكتوب مكسور مكسيك ملازم ملفه ممله منار مناطق منزله منضر
مهمه موته مينا ناري نجاه نسيان نضره نضريه نكون نيكي هاري هوكي هيلي والي وايد وجهه وجوه وزاره يديه
يمتلك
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
