import { wordsIn } from '../tongue/senses.ts';

/** A clause with one of these, and no piece or place, is a remark: "il nous reste pas beaucoup de temps". */
export const REMARKS = `
  temps secondes minutes chrono facile simple dur dure difficile compliqué compliquée chaud évident
  fort forte champion championne meilleur meilleure monde équipe enfants gagner gagne gagné perdre chance courage grave
  souci soucis problème panique stress attention concentre concentrez écoute écoutez compris comprends travail boulot joué
  faim lance lancer génie français nul nulle bête idiot lent lente rapide doué douée content contente fier fière fatigué espère aide aider retard pressé prof bol dommage pire mieux important normal logique clair bordel relou stylé marrant amusant jouer perdu perdue marre vite dépêche dépêchez sorcier piège bizarre drôle cool tranquille confiance question idée manche partie parti
`;

export const SMALL_TALK = wordsIn(`
  ${REMARKS}
  je j nous moi me m toi le la là les l ce c cet cette ces ça cela ceci celui celle ceux celles tu t te on vous se s y ne n
  mon ma mes ton ta tes notre nos votre vos leur leurs pour si car parce puisque alors donc quand lorsque sinon cependant

  bah ben beh bha euh heu hum hmm hein ah ha oh eh hé hey hop ouh ouf oula ok oki okay oké accord dac voilà voici
  genre quoi bref tiens tenez zut mince flûte punaise purée bam boum paf tac hi haha hihi mdr lol ptdr xd wesh yo tkt
  tsé faque coudonc tabarnouche

  merci stp svp plaît veuillez prie salut coucou bonjour bonsoir bienvenue allô frère frérot gros mec gars meuf poto pote
  chef madame monsieur maîtresse maître maman papa mamie papi ami amie amis copain copine chéri chérie cher chère chers
  grand grande puce robot bot coco

  maintenant abord déjà toujours vraiment simplement seulement uniquement carrément franchement normalement finalement
  évidemment forcément sûrement certainement clairement absolument effectivement précis gentiment délicatement
  soigneusement tranquillement rapidement doucement actuellement désormais présent présentement également logiquement
  littéralement honnêtement sérieux sérieusement bientôt tantôt très bien assez aussi beaucoup tellement petit petite
  joli jolie beau belle gentil sympa mignon fameux propre seul seule total sûre

  faut faudrait faudra fallait dois doit doivent devons devez devrait devrais devra devras devriez peux peut pouvez
  pouvons pourrais pourrait pourriez pourras veux veut voulez voudrais voudrait aimer souhaiter demander fais fait faire
  faites faisons font feras prends prend prendre prenez prenons attraper pogner saisis choisis choisissez ai as avons avez
  ont avoir aurais avais suis sommes êtes crois pense vois voit voyez voyons voir vu sais savez savoir dis dit dire dites
  disons dirais disais regarder écouter compter comptant essayer dépêcher magner grouiller chercher repérer
  observer imaginer supposer expliquer répéter noter parler suffit besoin capter piger inquiéter promis jure

  chose complet jsp chais chui chuis perso voyant lire retenir proposer suggérer conseiller gérer assurer hélas essaie essaies souviens souvenez rappelle rappelles rappelez selon taper lentement entends entendez attaquer reprendre reprend reprends enchaîner astheure oufti vazy vasy française mademoiselle hello dont nouvelle hésiter réfléchir vérifier penser indiquer donner voulu fallu pu surtout notamment naturellement bêtement globalement concrètement techniquement apparemment définitivement impérativement obligatoirement proprement calmement sagement mignonne aïe hoho bro frr wsh oklm jpp hâte indice consigne instruction étape moment instant
`);
