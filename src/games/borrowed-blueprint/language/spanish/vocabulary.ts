import { wordsIn } from '../tongue/senses.ts';
import type { Vocabulary } from '../tongue/tongue.ts';

/**
 * A verb needs only its infinitive, and a noun or an adjective its plainest form. Others are here to catch typos, and for
 * their accents: "bajá" is as right as "baja".
 */
const SENSES = {
  left: 'izquierda izquierdo oeste poniente occidental',
  right: 'derecha derecho oriente oriental',
  up: 'norte subiendo',
  down: 'sur bajando',
  'up left': 'noroeste noroccidental',
  'up right': 'noreste nordeste nororiental',
  'down left': 'suroeste sudoeste suroccidental',
  'down right': 'sureste sudeste suroriental',
  above: 'encima sobre',
  below: 'debajo bajo',
  top: 'arriba superior alto cima',
  'top edge': 'techo',
  'bottom edge': 'suelo',
  clear: 'limpiar despejar vaciar',
  bottom: 'abajo inferior base pie',
  far: 'completamente totalmente',

  cell: 'casilla casillas cuadro cuadros cuadrito cuadrado casillero celda espacio lugar sitio posición recuadro caja puesto bloque baldosa cajón cajita cubo plaza calle escaque ubicación',
  step: 'paso pasos vez veces movimiento',
  row: 'fila filas renglón hilera nivel piso altura',
  column: 'columna columnas',
  line: 'línea eje raya',
  corner: 'esquina esquinas rincón punta ángulo vértice pico arrinconado esquinero',
  edge: 'borde orilla pared margen lateral filo límite frontera exterior',
  side: 'lado costado',
  end: 'final extremo fin',
  half: 'mitad',
  quarter: 'cuadrante',
  middle: 'centro medio media central enmedio centrado',
  inner: 'interior dentro adentro interno',
  board: 'cuadrícula tablero grilla rejilla tabla tarjeta mapa pantalla hoja',
  piece: 'ficha pieza letra figura forma dibujo imagen animal',
  empty: 'vacío vacía libre disponible desocupado blanco restante',
  gap: 'hueco separación agujero',
  skip: 'saltar salta saltá saltear brincar',
  apart: 'separar',

  just: 'justo directamente inmediatamente directo justamente inmediato',
  straight: 'exactamente recto exacto',
  touch:
    'junto pegado pegada pegar pega pegá tocar tocando contra vecino adyacente contiguo juntar lindar colindar rozar chocar topar unido apoyar besar enganchar adosar acoplar conectar colindante aledaño anexo',
  next: 'siguiente próximo',
  diagonal: 'diagonal diagonalmente oblicuo inclinado sesgado esquinado',
  horizontal: 'horizontal horizontalmente',
  vertical: 'vertical verticalmente',
  aligned: 'alineado alinear',
  same: 'mismo misma',
  knight: 'caballo',
  oclock: 'reloj hora',
  '12 oclock': 'mediodía',
  degree: 'grado',
  between: 'entre',
  nearest: 'cercano',
  near: 'cerca',
  toward: 'hacia para pará dirección rumbo',
  until: 'hasta',
  clockwise: 'horario',
  anticlockwise: 'antihorario',
  likewise: 'igual ídem igualmente',
  ordered: 'respectivamente',
  away: 'lejos alejado lejano distancia',
  opposite: 'opuesto opuesta contrario enfrente frente',
  mirror: 'espejo simétrico simetría reflejo reflejar simétricamente',
  other: 'otro otra',
  before: 'antes',
  after: 'después tras',
  through: 'través',
  complete: 'completar completa completá cerrar rematar rellenar llenar tapar',
  continue: 'seguir sigue seguí continuar continúa prolongar',
  rectangle: 'rectángulo',
  last: 'último última',
  '2nd last': 'penúltimo penúltima anteúltima anteúltimo',
  '3rd last': 'antepenúltimo antepenúltima',
  more: 'más',
  too: 'demasiado',
  bit: 'poco algo poquito pelín tantito ligeramente',

  is: 'es son ser sea sean será sería era estar está esta están esté va van vas ve ir irá iría vaya vayan andá hay haya pon poner poné pone ponga coloca colocar colocá situar sitúa ubicar ubica ubicá meter mete meté añadir agregar agrega agregá plantar acomodar posicionar quedar encontrar ocupar venir colgar entrar caber llegar caer cae puesta aparecer hallar posar pertenecer corresponder encajar sentar vivir descansar instalar aterrizar distar nadar volar dormir esconder flotar lanzar soltar encontrás incluir insertar introducir disponer asentar aparcar estacionar fue',
  was: 'estaba estaban estuvo tenías',
  lack: 'faltar falta faltan',
  cross: 'cruzar cruce intersección coincidir',
  form: 'formar hacer hace hacé haz dibujar trazar armar',
  fold: 'doblar plegar',
  suppose: 'imaginar imagina imaginá suponer supón fuese',
  err: 'equivocar equivoqué confundir confundí lié liado',
  less: 'menos',
  behind: 'atrás',
  only: 'único única',
  share: 'compartir',
  'is it': 'colócala colócalo ubícala métela',
  move: 'mueve mover mové desplaza desplazar desplazá correr corre corré recorrer llevar lleva llevá deslizar empujar arrastrar pasar pasa pasá avanzar avanza avanzá traer trasladar mandar manda mandá tirar echar caminar enviar jalar rodar viajar rular menear transportar conducir dirigir desviar recolocar reubicar',
  'move it': 'muévela muévelo córrela llévala correla llevala',
  'move up': 'sube subir subí levantar elevar ascender alzar trepar',
  'move up it': 'súbela súbelo',
  'move down': 'baja bajar bajá descender',
  'move down it': 'bájala bájalo bajala bajalo',
  approach: 'acercar acerca acercá arrimar aproximar',
  withdraw: 'alejar aleja alejá apartar',
  start: 'empezar empezando empezá comenzar partir partiendo arrancar salir sal principio inicio comienzo',
  swap: 'intercambia intercambiar intercambiá invertir permutar voltear trocar switchear canjear',
  change: 'cambia cambiar cambiá',
  replace: 'sustituir sustituye reemplazar reemplaza reemplazá',
  remove:
    'quita quitar quitá sacar saca sacá retirar borrar borra borrá eliminar fuera afuera sobrar desaparecer suprimir descartar remover botar',
  'remove it': 'quítala quítalo sácala sacala',
  undo: 'deshacer deshaz',
  back: 'retroceder volver volvé regresar devolver',
  stay: 'deja dejar dejá mantener quieto',
  has: 'tiene tener tenés',
  where: 'donde dónde adonde',
  it: 'ella ello',
  its: 'su sus',
  that: 'que qué',
  there: 'ahí allí aquí acá allá',
  them: 'ellas ellos ambos ambas',
  all: 'todo toda todos todas',
  on: 'en',
  to: 'a al',
  of: 'de del d',
  from: 'desde respecto',
  as: 'como cómo',
  by: 'por x',
  with: 'con',
  and: 'y e',
  or: 'o u',
  but: 'pero sino',
  later: 'luego',
  not: 'sin ni nunca tampoco excepto salvo',
  no: 'no nop nel',
  sorry:
    'perdón perdona perdoná disculpa disculpá ups espera esperá espérate digo mentira corrijo rectifico corrección miento',
  wrong: 'mal error incorrecto equivocado',
  yes: 'sí si sip',
  good: 'bien perfecto genial correcto excelente listo bravo terminado terminamos acabamos',
  turn: 'girar rotar',
  finish: 'terminar acabar finalizar',
  unclear: 'delante adelante detrás alrededor varios varias unos unas casi algún alguna cualquier',

  '0': 'cero',
  '1': 'una un uno',
  '2': 'dos',
  '3': 'tres',
  '4': 'cuatro',
  '5': 'cinco',
  '6': 'seis',
  '7': 'siete',
  '8': 'ocho',
  '9': 'nueve',
  '10': 'diez',
  '11': 'once',
  '12': 'doce',
  '13': 'trece',
  '14': 'catorce',
  '15': 'quince',
  '16': 'dieciséis',
  '20': 'veinte',
  '30': 'treinta',
  '1st': 'primera primero primer',
  '2nd': 'segunda segundo',
  '3rd': 'tercera tercero tercer',
  '4th': 'cuarta cuarto',
  '5th': 'quinta quinto',
  '6th': 'sexta sexto',
  ',': 'coma',
};

const SMALL_TALK = wordsIn(`
  el él la lo los las le les este ese esa eso esto estos estas estás esos esas aquel aquella yo tú tu tus vos usted ustedes
  te me mi mí mis se sé nos nuestro porque pues bueno buena vale ok okay okey oki dale venga vamos voy órale ándale sale
  ya ahora ahorita entonces así también además solo sólo solamente simplemente nomás mero muy tan siempre todavía aún
  finalmente rápido rápidamente despacio tranquilo fácil sencillo gracias porfa porfi porfis porfavor favor please hola oye oiga oigan
  eh em mm mmm ehh ah ay uy oh huy ey che güey wey tío tía bro hermano amigo amiga parce pana chaval chicos profe señor
  señora po pe jaja jajaja jeje xd ojo cuidado claro seguro verdad tipo osea cosa deber debes debés poder podés podría
  podrías querer querés quisiera necesitar tomar toma tomá coger agarrar agarra agarrá mirar mira mirá fijar fijate ver ves veo
  buscar busca buscá contar contá escuchar escucha escuchá creer temer pensar decir dije dicho saber intentar probar apurar
  vosotros vosotras nosotros oíste oyes vea manches he has ha han habías hemos usando repito das hablar tiempo segundos minutos prisa total propio difícil complicado importante atención atento ánimo calma
  tranqui súper buenísimo bonito lindo chido chévere guay bacán padre mucho muchísimo bastante realmente básicamente
  diametralmente obviamente concretamente precisamente específicamente actualmente únicamente apenas recién pronto enseguida nuevamente
  hombre mujer mamá papá mami papi abuela abuelo hijo hija mijo mija niño niña cariño amor cielo compañero compa colega
  equipo gente chico chica chiquillos muchachos boludo loco pibe vieja viejo carnal wn weón huevón asere compadre comadre cuate manito pelado parcera chama bo gurí cabro chavo chava quillo illo pisha parcero causita pata ñaño tronco macho nene nena majo maja primo mae chamo causa maestro maestra seño
  buenas buenos días tardes hala hale ea ale ostras uf uff buf bah jo jolín híjole caramba ajá anda pos ps pss
  cachai cachái viste bue jajaj jajajaja jsjs jiji lol amable gentil acordar recordar acordate anotar prestar notar observar
  localizar elegir escoger seleccionar usa usar utilizar asegurar procurar tratar proceder parecer gustar preferir entender
  explicar repetir oír sentir ganar lograr conseguir dar da dame deprisa pista truco cierto perfectamente entero
`);

/** They mean something only in a turn of phrase, or are too like a word of ours to be taken for its typo. */
const OTHERS = wordsIn(`
  fondo tope parte zona mano camino salto sentido agujas manecillas punto vuelta revés orden cada pequeño par nada ninguna nuevo momento referencia partida tiro une vista turno modo manera mayúscula ningún
  número num nro n cuál cuánto cuántos cuántas mejor olvidar
  suyo suya mío mía tanto según largo larga grande color ele continuación posible máximo demás resto ajedrez viceversa cuando acuerdo
  coso corta realidad pinta deshazte líbrate serio bocadillo hecho preocupes preocupe rindas agobies importa captas mil buen
  trabajo miedo problema minuto párate tal quise fallo culpa dalas dalos yendo marca obtienes entremedio entremedias
  equidistante equidista anterior pide suele persona ante banco fino medida dio caso contigo peso pagar parar fecha barra oro libro puerta puro vaca vaso roto
  burro barco bola casa dedo dado foca gato árbol avión elefante barcelona bilbao bogotá cádiz colombia dinamarca españa
  francia argentina américa ana alfa beta charlie delta eco cama cara silla villa pila isla arena carta
`);

export const vocabulary: Vocabulary = {
  senses: SENSES,
  classes: {
    ARTICLE: 'el la lo los las un una',
    THE: 'el la lo los las',
    THIS: 'este esta ese esa eso esto aquel aquella',
    FEMININE: 'casilla fila columna esquina hilera línea diagonal izquierda derecha cuadrícula ficha pieza mitad parte',
    MASCULINE: 'borde centro medio lado cuadro rincón renglón tablero hueco espacio izquierdo derecho',
    PUT: 'pon pone poner ponga pones coloca colocar ubica mete',
    HESITATION: 'eh ehh em mm mmm pues este',
    LABEL: 'número num nro n letra',
  },
  smallTalk: SMALL_TALK,
  others: OTHERS,
  misspellings: {
    izquierda: 'izq izda izqda izqd izk izkda izqrda izquier iz isq izquerda',
    izquierdo: 'izdo izqdo',
    derecha: 'der dcha drcha drch drxa dxa dcxa dch dere derexa',
    derecho: 'dcho',
    arriba: 'arr arrib riba',
    abajo: 'abj ab abjo',
    debajo: 'dbj dbjo dbajo',
    bajo: 'vajo',
    baja: 'vaja',
    superior: 'sup',
    inferior: 'inf',
    esquina: 'esq eskina',
    columna: 'col',
    diagonal: 'diag',
    hacia: 'acia asia hasia',
    hasta: 'asta',
    hueco: 'ueco gueco weco',
    hilera: 'ilera',
    ahí: 'ai hai',
    ahora: 'aora',
    al: 'ala',
    junto: 'alado allado',
    va: 'ba',
    que: 'q k ke',
    porque: 'xq pq',
    para: 'pa pal',
    también: 'tb tmb',
    porfa: 'xfa pls plis xfavor xfis porfaa plz pf pfv xf',
    pon: 'pn',
    pegada: 'pgada',
    justo: 'jsto',
    encima: 'ncima',
    con: 'cn',
    más: 'ms',
    bien: 'bn',
    vale: 'vle',
    casilla: 'cas csilla',
    fila: 'fla',
    está: 'sta ta',
    ok: 'oka okis okk',
    todo: 'td',
    dos: 'doz',
    tres: 'trez',
    cuatro: 'quatro kuatro',
  },
  oftenMistyped: wordsIn(`
    izquierda derecha arriba abajo encima debajo esquina casilla casillas cuadro cuadros fila filas columna columnas borde
    centro medio lado diagonal entre justo directamente segunda tercera primera última mueve sube baja intercambia quita
    opuesta caballo superior inferior misma hacia pegada coloca
  `),
  speltByEar: wordsIn(`
    izquierda derecha arriba abajo encima debajo esquina casilla casillas cuadro cuadros borde centro tercera mueve sube
    cambia quita caballo vacía coloca renglón orilla horizontal vertical espacio
  `),
};
